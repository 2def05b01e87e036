import { describeUnless } from "./requirements.ts";
import { missingData } from "./shared-data.ts";

export { sharedData } from "./shared-data.ts";

export function describeWithData(title: string, body: () => void): void {
  describeUnless(missingData(), title, body);
}
