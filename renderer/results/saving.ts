import { quoted } from '@shared/contracts/wording'
import { useNotices } from '../shell/notices-store'

export async function announceSaved(saving: Promise<string | null>): Promise<void> {
  const name = await saving
  if (name !== null) useNotices().showInfo(`Saved ${quoted(name)}.`)
}
