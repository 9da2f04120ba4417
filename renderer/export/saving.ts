import { quoted } from '@shared/contracts/wording'
import { useNotices } from '../shell/notices-store'

/** Resolves to whether the user went through with it. */
export async function announceSaved(saving: Promise<string | null>): Promise<boolean> {
  const name = await saving
  if (name !== null) useNotices().showInfo(`Saved ${quoted(name)}.`)
  return name !== null
}

/** Puts one thing on the clipboard, in each of these MIME types. */
export async function copy(what: string, forms: Record<string, string | Blob>): Promise<void> {
  await navigator.clipboard.write([new ClipboardItem(forms)])
  useNotices().showInfo(`Copied ${what}.`)
}
