import { useNavigation } from './navigation-store'

/** Called when another table has been opened, with the analyses that come with it. */
export function startWork(documents: object[]): void {
  void documents
  useNavigation().view = 'data'
}
