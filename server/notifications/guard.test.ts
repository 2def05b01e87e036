import { expect, it } from "vitest";
import { checkAddresses, hostOf, isAllowance, TargetRefused } from "./guard.ts";

// Only the check itself runs here: nothing is resolved and nothing is called.
function check(spelling, allowed = []) {
  const host = hostOf(new URL(`http://${spelling}/`));
  return () => checkAddresses(host, [host], allowed);
}

const NOT_PUBLIC = `127.0.0.1 127.1 2130706433 0x7f.1 0177.0.0.1 0 10.1.2.3 172.16.0.1 192.168.1.1 169.254.10.20
  100.64.0.1 198.18.0.1 192.0.2.1 224.0.0.1 240.0.0.1 255.255.255.255 10.0.0.1. [::] [::1] [fe80::1] [fc00::1] [fec0::1]
  [ff02::1] [::ffff:10.0.0.1] [::ffff:a9fe:a14] [::10.0.0.1] [64:ff9b::a00:1] [2002:a00:1::] [2001::1] [2001:db8::1]`;

it.each(NOT_PUBLIC.split(/\s+/))("refuses %s", (spelling) => {
  expect(check(spelling)).toThrow(TargetRefused);
});

it.each(["93.184.216.34", "172.32.0.1", "[2a00:1450::1]", "[::ffff:93.184.216.34]"])("passes %s", (spelling) => {
  expect(check(spelling)).not.toThrow();
});

it("refuses a name if any of its addresses is private", () => {
  expect(() => checkAddresses("hooks.example", ["93.184.216.34", "10.0.0.1"], [])).toThrow("resolves to 10.0.0.1");
});

it("passes what an admin allows, and nothing beside it", () => {
  const allowed = ["10.2.0.0/16", "fd00::/8", "192.168.1.5", "Hooks.internal"];
  for (const host of ["10.2.9.9", "[::ffff:10.2.0.1]", "[fd00::7]", "192.168.1.5"])
    expect(check(host, allowed)).not.toThrow();
  for (const host of ["10.3.0.1", "[fc00::7]", "192.168.1.6"]) expect(check(host, allowed)).toThrow(TargetRefused);
  expect(() => checkAddresses("hooks.internal", ["10.9.9.9"], allowed)).not.toThrow();
  expect(() => checkAddresses("x.hooks.internal", ["10.9.9.9"], allowed)).toThrow(TargetRefused);
  expect(allowed.every(isAllowance)).toBe(true);
  expect(["10.0.0.0/33", "10.1", "0x7f.1", "*", "http://hooks.internal", "host:80"].filter(isAllowance)).toEqual([]);
});
