#!/usr/bin/env node
import { messageOf } from '@shared/contracts/input-error'
import { dispatch } from './dispatch'

// A reader that has seen enough, such as `head`, closes the pipe.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') fail(error)
})

function fail(error: unknown): void {
  process.stderr.write(`${messageOf(error)}\n`)
  process.exitCode = 1
}

dispatch(process.argv.slice(2)).then((output) => process.stdout.write(`${output}\n`), fail)
