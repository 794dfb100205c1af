import AxeBuilder from '@axe-core/playwright';

/** What axe finds on a page, a line for each rule. */
export async function violationsOn(page) {
  const { violations } = await new AxeBuilder({ page }).options({ resultTypes: ['violations'] }).analyze();
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`);
}
