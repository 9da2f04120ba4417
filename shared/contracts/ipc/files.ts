import * as z from 'zod'

/** The main process refuses any path that the user did not pick, drop or pass as an argument. */
export const pathSchema = z.string().min(1)

export const fileCalls = {
  /** Null when the user closes the dialog. */
  chooseDataFile: { input: z.void(), output: pathSchema.nullable() },
  /** The file that the app was started with. Later ones arrive as `fileOffered`. */
  takeLaunchFile: { input: z.void(), output: pathSchema.nullable() },
  /** The preload keeps this one to itself, and offers `admitDrop`, which needs a real dropped file. */
  admitPath: { input: pathSchema, output: pathSchema },
}

export const fileEvents = { fileOffered: pathSchema }
