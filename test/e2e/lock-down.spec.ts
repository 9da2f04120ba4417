import { once } from 'node:events'
import { createServer } from 'node:net'
import { AnalysisScreen } from './helpers/analysis'
import { expect, test } from './helpers/app'

test('makes no network request, and its page can go nowhere', async ({ launch }, info) => {
  // As the app's proxy, this hears whatever Chromium asks of any host, the spell checker's dictionaries included.
  const heard: string[] = []
  const proxy = createServer((socket) =>
    socket.once('data', (bytes) => {
      heard.push(bytes.toString().split('\r\n')[0])
      socket.end('HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n')
    }),
  ).unref()
  await once(proxy.listen(0, '127.0.0.1'), 'listening')
  const url = `http://127.0.0.1:${proxy.address().port}/`
  const app = await launch([`--proxy-server=${new URL(url).host}`, '--proxy-bypass-list=<-loopback>'])
  const { page, electron } = app

  const screen = await AnalysisScreen.ofExample(app, 'Portfolio')
  await screen.field('First column').click()
  await page.getByLabel('Search columns').pressSequentially('mispelt ')
  await page.keyboard.press('Escape')
  const script = await screen.export('Export R script…', info.outputPath('weight.R'))
  expect(script.toString()).toContain('cov(d$Y, (d$Y - d$X))')

  const attempts = await page.evaluate(async (url) => {
    new Image().src = url
    const fetched = await fetch(url).catch(() => 'refused')
    const opened = window.open(url)
    const asked = await Notification.requestPermission()
    location.href = url
    return { fetched, opened, asked }
  }, url)
  expect(attempts).toEqual({ fetched: 'refused', opened: null, asked: 'denied' })
  const fetchInMain = () =>
    electron.evaluate(({ net }, url) => net.fetch(url).then(({ status }) => status, String), url)
  expect(await fetchInMain()).toContain('ERR_BLOCKED_BY_CLIENT')
  const urls = () => electron.evaluate(({ webContents }) => webContents.getAllWebContents().map((one) => one.getURL()))
  expect(await urls()).toEqual(['app://bootfold/index.html'])
  expect(heard).toEqual([])

  // With the block lifted, the proxy does hear.
  await electron.evaluate(({ session }) => session.defaultSession.webRequest.onBeforeRequest(null))
  expect(await fetchInMain()).toBe(403)
  expect(heard).toEqual([`GET ${url} HTTP/1.1`])
})
