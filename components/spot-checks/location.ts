import { createSerializer, parseAsString, parseAsStringLiteral } from "nuqs";

export const CHECK_PARAMS = {
  status: parseAsStringLiteral(["open", "right", "wrong"]).withDefault("open"),
  team: parseAsString,
  rule: parseAsString,
  pipeline: parseAsString,
  check: parseAsString,
};

export const checksUrl = createSerializer(CHECK_PARAMS);
