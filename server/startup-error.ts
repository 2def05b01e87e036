/** A reason not to start that the user can act on. It is printed without a stack. */
export class StartupError extends Error {
  override name = "StartupError";
}

/** Another process has the embedded database's folder open. */
export class FolderInUse extends StartupError {}
