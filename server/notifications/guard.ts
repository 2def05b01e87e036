import type { LookupAddress } from "node:dns";
import { lookup } from "node:dns/promises";
import { isIP } from "node:net";
import ipaddr from "ipaddr.js";
import type { StoredSetting } from "../store/stored-settings.ts";

export const ALLOWED_TARGETS: StoredSetting<string[]> = { name: "allowed_targets", initial: [] };

type Address = ipaddr.IPv4 | ipaddr.IPv6;

const GLOBAL_IPV6 = ipaddr.parseCIDR("2000::/3");
const HOST_NAME = /^(?=.*[a-z])[a-z0-9_]([a-z0-9_.-]*[a-z0-9])?$/i;

export class TargetRefused extends Error {}

export function isAllowance(text: string): boolean {
  return rangeOf(text) !== undefined || (HOST_NAME.test(text) && !ipaddr.isValid(text));
}

/** A URL has already turned every odd spelling of an address, such as 0x7f.1, into the usual one. */
export function hostOf(url: URL): string {
  return url.hostname.replace(/^\[|\]$|\.$/g, "");
}

/** A name must be on the list itself. An address may also be within a range. */
export function isListed(host: string, allowed: string[]): boolean {
  if (!isIP(host)) return allowed.some((entry) => entry.toLowerCase() === host);
  return allowed.map(rangeOf).some((range) => range !== undefined && isWithin(ipaddr.process(host), range));
}

/** Throws unless every address that the host stands for is public or allowed. It connects to nothing. */
export function checkAddresses(host: string, addresses: string[], allowed: string[]): void {
  if (isListed(host, allowed)) return;
  for (const text of addresses) {
    if (isPublic(ipaddr.process(text)) || isListed(text, allowed)) continue;
    const subject = text === host ? host : `${host} resolves to ${text}, which`;
    throw new TargetRefused(
      `${subject} is not a public address. An admin can allow it under Settings, Notifications, Allowed hosts`,
    );
  }
}

/** The addresses to connect to. Using these, and not the name again, leaves DNS no second answer to give. */
export async function resolveTarget(url: URL, allowed: string[]): Promise<LookupAddress[]> {
  const host = hostOf(url);
  const family = isIP(host);
  const found = family ? [{ address: host, family }] : await lookup(url.hostname, { all: true });
  checkAddresses(
    host,
    found.map(({ address }) => address),
    allowed,
  );
  return found;
}

function isPublic(address: Address): boolean {
  return address.range() === "unicast" && (address.kind() === "ipv4" || isWithin(address, GLOBAL_IPV6));
}

function isWithin(address: Address, [base, bits]: [Address, number]): boolean {
  return address.kind() === base.kind() && address.match(base, bits);
}

function rangeOf(text: string): [Address, number] | undefined {
  if (!isIP(text.split("/")[0] ?? "")) return undefined;
  if (text.includes("/")) return ipaddr.isValidCIDR(text) ? ipaddr.parseCIDR(text) : undefined;
  const address = ipaddr.process(text);
  return [address, address.kind() === "ipv4" ? 32 : 128];
}
