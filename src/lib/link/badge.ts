const LOOK =
  'all:initial;position:fixed;left:12px;bottom:12px;z-index:2147483647;max-width:calc(100vw - 48px);padding:6px 12px;' +
  'border-radius:14px;background:#ffc247;color:#1b1405;font:600 12px/16px system-ui,sans-serif;' +
  'box-shadow:0 2px 12px #0008;pointer-events:none';

/** Says, in a corner of the game, that it plays numbers that nobody approved. With no titles it leaves the page. */
export function createBadge(): (titles: string[]) => void {
  const badge = document.createElement('juice-draft');
  badge.style.cssText = LOOK;
  badge.setAttribute('role', 'status');
  return (titles) => {
    badge.textContent = `Draft numbers: ${titles.join(', ')}`;
    if (!titles.length) badge.remove();
    else if (!badge.isConnected) document.documentElement.append(badge);
  };
}
