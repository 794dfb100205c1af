export const TAGLINE = 'XVIIIe siècle · En ligne · ∞';
