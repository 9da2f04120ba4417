import * as z from 'zod'

// The window's content security policy forbids generated code. Import this before any schema.
z.config({ jitless: true })
