import { expect, test } from "vitest";
import { mentionsIn } from "./mentions.ts";

const names = (sent, id) => [...mentionsIn(JSON.stringify(sent))].some((one) => one.of === "user" && one.id === id);
const fenced = (object) => `\`\`\`json\n${JSON.stringify(object, null, 2)}\n\`\`\``;

test.each([
  [{ user_context: { user_id: "u-7" } }],
  [[{ userId: "u-7" }]],
  [fenced({ user_context: { user_id: "u-7" } })],
  [{ payload: `Here it is:\n${fenced({ "User ID": "u-7" })}\nAnything else?` }],
  [JSON.stringify(JSON.stringify(fenced({ user_id: "u-7" })))],
  ['{"user_id": "u-7", "note": "cut sh'],
  ['{"user\\u005fid": "u\\u002d7"}'],
  ["{'user_id': 'u-7', 'paid': True}"],
  ["Context(user_id='u-7')"],
  ["plan: pro\nuser_id: u-7\nnote: call back"],
  ["**user_id:** u-7."],
  ["<user_id>u-7</user_id>"],
  ["https://crm.example/?user_id=u-7&tab=1"],
])("%j names the user", (sent) => expect(names(sent, "u-7")).toBe(true));

test.each([
  [fenced({ user_id: "u-70" })],
  [fenced({ user_id: "u-7 b" })],
  [{ user_id: "u-7." }],
  ["user_id: u-7.b"],
  [fenced({ approver_user_id: "u-7" })],
  [fenced({ user_id: "u-8", note: "u-7" })],
  [{ session_id: "u-7" }],
])("%j does not", (sent) => expect(names(sent, "u-7")).toBe(false));

test.each([42, 'Zoë "Z" O\'Neil', "CORP\\nora"])("the id %j is found in a fence", (user_id) => {
  expect(names(fenced({ user_id }), String(user_id))).toBe(true);
});
