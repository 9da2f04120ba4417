import { readFileSync } from 'node:fs'

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1]
export const show = (what, value, unit = 'ms') => console.log(`| ${what} | ${Math.round(value)} ${unit} |`)
export const megabytes = (pid, field) =>
  Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024

/** From the page's next `event` to the frame after the text of `selector` changes, with the charts redrawn. */
export async function timeChange(page, event, selector, act) {
  await page.evaluate(
    ([event, selector]) => {
      const text = () => document.querySelector(selector)?.textContent
      const before = text()
      window.timed = new Promise((resolve) => {
        const watch = ({ timeStamp }) => {
          const look = () =>
            text() === before || document.querySelector('[role=img][aria-busy=true]')
              ? requestAnimationFrame(look)
              : setTimeout(() => resolve(performance.now() - timeStamp))
          look()
        }
        addEventListener(event, watch, { once: true, capture: true })
      })
    },
    [event, selector],
  )
  await act()
  return page.evaluate(() => window.timed)
}

/** Gives a function that tells the longest that the page or the main process has been stuck since its last call. */
export async function watchFreezes({ page, electron }) {
  function heartbeat() {
    let last = performance.now()
    globalThis.longestGap = 0
    setInterval(() => {
      globalThis.longestGap = Math.max(globalThis.longestGap, performance.now() - last)
      last = performance.now()
    }, 4)
  }
  async function take() {
    await new Promise((resolve) => setTimeout(resolve, 100))
    const gap = globalThis.longestGap
    globalThis.longestGap = 0
    return gap
  }
  const inBoth = (work) => Promise.all([page.evaluate(work), electron.evaluate(work)])
  await inBoth(heartbeat)
  return async () => Math.max(...(await inBoth(take)))
}

/** From pressing a button or a tab until every chart on the page has been painted. */
export function timeCharts(control) {
  return control.evaluate(async (element) => {
    const started = performance.now()
    for (const type of ['mousedown', 'click']) element.dispatchEvent(new MouseEvent(type, { bubbles: true }))
    do await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))
    while (document.querySelector('[role=img][aria-busy=true]'))
    return performance.now() - started
  })
}
