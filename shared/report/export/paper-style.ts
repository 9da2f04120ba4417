/** The colours of a report, as Word writes them. */
export const INK = {
  text: '1c2430',
  muted: '566171',
  accent: '0b66a8',
  tint: 'eaf3fa',
  amber: 'c98a00',
  cream: 'fdf5e3',
}

/** For a browser and for print. It names no file, so that the page stands alone. */
export const PAPER_CSS = `
@page { margin: 2.2cm 2.4cm; @bottom-center { content: counter(page); color: #${INK.muted}; font: 8.5pt Arial, sans-serif } }
html { color-scheme: light; print-color-adjust: exact; font: 10pt/1.5 Arial, Helvetica, 'Liberation Sans', sans-serif }
body { margin: 0; color: #${INK.text}; overflow-wrap: break-word }
h1, h2, h3 { line-height: 1.25; break-after: avoid }
h1 { margin: 0; font-size: 2rem; letter-spacing: -0.01em }
h2 { margin: 2rem 0 0.8rem; color: #${INK.accent}; font-size: 1.5rem }
h3 { margin: 2.2rem 0 0.7rem; font-size: 1.2rem }
p { margin: 0.6rem 0 }
.source { margin: 0.3rem 0 1.4rem; padding-bottom: 0.9rem; border-bottom: 2px solid #${INK.accent} }
.summary { font-size: 1.12rem }
.source, .method, .note { color: #${INK.muted} }
.method, figcaption, .note { font-size: 0.88rem }
.warning { padding: 0.5rem 0.8rem; border-left: 3px solid #${INK.amber}; background: #${INK.cream}; font-size: 0.92rem; break-inside: avoid }
.new-page { break-before: page }
h3 + p { break-after: avoid }
.figures { display: flex; gap: 0.4cm; margin: 1.3rem 0; break-inside: avoid }
figure { flex: 1; min-width: 0; margin: 0 }
svg { display: block; max-width: 100%; height: auto; margin: 0 auto 0.3rem }
.table { margin: 1.5rem 0 }
.table.short { break-inside: avoid }
.table figcaption { break-after: avoid }
table { width: 100%; margin: 0.4rem 0; border-block: 1.5px solid; border-collapse: collapse; font-variant-numeric: tabular-nums; line-height: 1.3 }
tr { break-inside: avoid }
th, td { padding: 0.35em 0.6em; text-align: left }
th { border-bottom: 1px solid; vertical-align: bottom }
.long { min-width: 9em; overflow-wrap: anywhere }
.number { text-align: right }
td.number { white-space: nowrap }
.highlighted { background: #${INK.tint}; font-weight: bold }
.table .note { margin: 0 }
@media screen {
  html { background: #f0f2f5 }
  body { max-width: 16.2cm; margin: 1cm auto; padding: 1.6cm min(2cm, 5vw); background: white; box-shadow: 0 1px 4px #0002; zoom: 1.2 }
  .new-page { margin-top: 3rem; padding-top: 2rem; border-top: 1px solid #ccd }
  .table { overflow-x: auto }
}
`
