// Apart from the messages, so that the SDK's types do not lead to ajv's.
export type Violation = { path: string; message: string };
