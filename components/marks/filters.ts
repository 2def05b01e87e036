import { createSerializer, parseAsIsoDateTime, parseAsString } from "nuqs";

export const MARK_FILTERS = {
  agent: parseAsString,
  label: parseAsString,
  pipeline: parseAsString,
  since: parseAsIsoDateTime,
};

export const marksUrl = createSerializer(MARK_FILTERS);
