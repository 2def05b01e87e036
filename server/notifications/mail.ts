import type { Runtime } from "../runtime.ts";

const TIMEOUT_MS = 15_000;

export interface Mail {
  to: string | string[];
  subject: string;
  text: string;
}

/** False where no SMTP server is set. Throws if the server cannot be reached or refuses the message. */
export async function sendMail({ settings }: Runtime, { to, subject, text }: Mail): Promise<boolean> {
  if (!settings.smtpUrl) return false;
  const { createTransport } = await import("nodemailer");
  // Beside `url`, nodemailer ignores other options, so they go in its query.
  const url = new URL(settings.smtpUrl);
  for (const name of ["connectionTimeout", "greetingTimeout", "socketTimeout", "dnsTimeout"]) {
    if (!url.searchParams.has(name)) url.searchParams.set(name, String(TIMEOUT_MS));
  }
  const transport = createTransport(url.href);
  try {
    await transport.sendMail({
      from: settings.mailFrom ?? {
        name: "Holdshort",
        address: `holdshort@${settings.publicUrl?.hostname ?? "localhost"}`,
      },
      to: [to].flat().map((address) => ({ name: "", address })),
      // A mail program would decode what follows "=?" as an encoded word.
      subject: subject.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, " ").replaceAll("=?", "= ?"),
      text,
      headers: { "Auto-Submitted": "auto-generated" },
    });
    return true;
  } finally {
    transport.close();
  }
}
