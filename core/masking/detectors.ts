/**
 * Names what this folder finds. What was learned from a session under another name is learned again, so that a better
 * detector also covers old history. A test gives the new value after any change here.
 */
export const DETECTORS = "83a3ee99791b";
