import AxeBuilder from '@axe-core/playwright'

export async function violations(page) {
  // Electron cannot open the second page that axe's usual mode needs.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze()
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))
}
