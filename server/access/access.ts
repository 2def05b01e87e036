import type { PrismaClient } from "../db/generated/client.ts";

/** Whether callers must sign in. It is kept in memory, so that no request pays a query for it, and never turns off. */
export class Access {
  private readonly prisma: PrismaClient;
  private isRequired = false;
  /** Where people reach this server, for links and redirects. Known once it listens. */
  url: string | undefined;

  constructor(prisma: PrismaClient) {
    this.prisma = prisma;
  }

  get required(): boolean {
    return this.isRequired;
  }

  require(): void {
    this.isRequired = true;
  }

  /** Notices an account that another replica has made. */
  async refresh(): Promise<void> {
    if (!this.isRequired && (await this.prisma.person.findFirst({ select: { id: true } }))) this.require();
  }
}
