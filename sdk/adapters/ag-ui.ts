export type { Prediction } from "./ag-ui/predictions.ts";
export { type Recording, type RecordOptions, recordAgent } from "./ag-ui/recorder.ts";
