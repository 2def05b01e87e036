import type { Dispatcher } from "undici";

const SETTINGS = {
  connectTimeout: 4000,
  // Under the minute after which load balancers drop a quiet connection without a word.
  keepAliveMaxTimeout: 55_000,
};

const THIS_MACHINE = /^https?:\/\/(([^/]+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])(:\d+)?$/;

/** By proxy, or by "" for none. All clients share their connections, and one that is idle lets the process end. */
const dispatchers = new Map<string, Promise<Dispatcher>>();

export function dispatcherFor(origin: string): Promise<Dispatcher> {
  // A proxy's loopback is another machine's, whatever NO_PROXY leaves unsaid.
  const variable = THIS_MACHINE.test(origin) ? undefined : origin.startsWith("https:") ? "HTTPS_PROXY" : "HTTP_PROXY";
  const proxy = variable ? proxyIn(variable) : "";
  const dispatcher = dispatchers.get(proxy) ?? create(proxy);
  dispatchers.set(proxy, dispatcher);
  return dispatcher;
}

function proxyIn(variable: string): string {
  const given = (process.env[variable.toLowerCase()] || process.env[variable])?.trim();
  if (!given) return "";
  const proxy = given.includes("://") ? given : `http://${given}`;
  // The value is not repeated, since it may hold a password.
  if (!URL.canParse(proxy)) throw new TypeError(`${variable} must be a URL, such as http://proxy.example:3128`);
  return proxy;
}

async function create(proxy: string): Promise<Dispatcher> {
  // Loading it takes a tenth of a second, which a program that sends nothing, or brings its own fetch, is spared.
  const { Agent, EnvHttpProxyAgent } = await import("undici");
  if (!proxy) return new Agent(SETTINGS);
  // This reads NO_PROXY. Plain HTTP is not tunnelled, since most proxies tunnel only to port 443.
  return new EnvHttpProxyAgent({ ...SETTINGS, httpProxy: proxy, httpsProxy: proxy, proxyTunnel: false });
}
