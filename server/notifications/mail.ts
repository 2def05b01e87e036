import type { Runtime } from "../runtime.ts";

const TIMEOUT_MS = 15_000;
const TIMEOUTS = {
  connectionTimeout: TIMEOUT_MS,
  greetingTimeout: TIMEOUT_MS,
  socketTimeout: TIMEOUT_MS,
  dnsTimeout: TIMEOUT_MS,
};

export interface Mail {
  to: string[];
  subject: string;
  text: string;
}

/** An address that the mail server did not take. */
export interface Rejection {
  address: string;
  /** Whether the server said to try later. */
  isDeferred: boolean;
  reason: string;
}

interface SmtpError extends Error {
  command?: string;
  response?: string;
  responseCode?: number;
  recipient?: string;
  rejectedErrors?: SmtpError[];
}

/** Throws if the server cannot be reached or refuses the message itself. */
export async function sendMail({ settings }: Runtime, { to, subject, text }: Mail): Promise<Rejection[]> {
  if (!settings.smtpUrl) throw new Error("HOLDSHORT_SMTP_URL is not set");
  const { createTransport } = await import("nodemailer");
  const url = new URL(settings.smtpUrl);
  // Set in the URL, so that no option there can undo it.
  if (url.username || url.password) url.searchParams.set("requireTLS", "true");
  const transport = createTransport({ url: url.href, ...TIMEOUTS });
  try {
    const sent = await transport.sendMail({
      from: settings.mailFrom ?? {
        name: "Holdshort",
        address: `holdshort@${settings.publicUrl?.hostname ?? "localhost"}`,
      },
      to: to.map((address) => ({ name: "", address })),
      // A mail program would decode what follows "=?" as an encoded word.
      subject: subject.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, " ").replaceAll("=?", "= ?"),
      text,
      headers: { "Auto-Submitted": "auto-generated" },
    });
    return rejectionsOf(to, sent.rejectedErrors);
  } catch (error) {
    const { command, response, rejectedErrors } = error as SmtpError;
    if (command === "RCPT TO" && rejectedErrors) return rejectionsOf(to, rejectedErrors);
    if (command !== "STARTTLS" || !response) throw error;
    throw new Error(
      `The mail server refused STARTTLS, and a password is never sent in clear. Use smtps:// or a port with STARTTLS in HOLDSHORT_SMTP_URL. It said: ${response}`,
    );
  } finally {
    transport.close();
  }
}

function rejectionsOf(to: string[], errors: SmtpError[] = []): Rejection[] {
  // The envelope has an address with its domain in lower case, and an unusual local part in quotes.
  const plain = (address = ""): string => address.replaceAll('"', "").toLowerCase();
  return errors.map(({ recipient = "", response = "", responseCode = 0 }) => {
    const address = to.find((one) => plain(one) === plain(recipient)) ?? recipient;
    const isDeferred = responseCode < 500;
    const reason = `The mail server ${isDeferred ? "deferred" : "refused"} ${address}: ${response.slice(0, 200)}`;
    return { address, isDeferred, reason };
  });
}
