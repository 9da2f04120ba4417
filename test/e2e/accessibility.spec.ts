import { AnalysisScreen } from './helpers/analysis'
import { expect, test } from './helpers/app'
import { violations } from './helpers/axe'

for (const theme of ['Light', 'Dark']) {
  test(`passes axe in the ${theme.toLowerCase()} theme`, async ({ app }) => {
    await app.chooseMenu('View', 'Theme', theme)
    expect(await violations(app.page)).toEqual([])

    const screen = await AnalysisScreen.ofExample(app, 'Penguins')
    await screen.settings.getByRole('button', { name: 'Advanced options' }).click()
    await screen.field('Predictors').click()
    expect(await violations(app.page)).toEqual([])

    await AnalysisScreen.create(app, 'Bootstrap')
    await screen.choose('Statistic', 'Your own formula')
    await screen.settled()
    expect(await violations(app.page)).toEqual([])
  })
}
