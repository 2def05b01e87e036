import type { IncomingMessage, ServerResponse } from "node:http";
import { Refusal } from "../../core/refusal.ts";
import type { Capacity } from "../settings.ts";

/** Bodies up to this size have room of their own, so that a flood of large ones does not shut out ordinary steps. */
const SMALL_BODY = 64 * 1024;

/**
 * A caller may hold this many times what it leaves free. So one alone gets four fifths, the next gets four fifths of
 * the rest, and callers that all keep asking end up with equal shares.
 */
const HELD_PER_FREE = 4;

/** Whose share a request counts against. Without sign-in, callers cannot be told apart and have none. */
export type Holder = string | undefined;

/** An amount of something that requests share. */
class Room {
  private used = 0;
  private readonly held = new Map<string, number>();
  private readonly most: number;
  private readonly what: string;

  constructor(most: number, what: string) {
    this.most = most;
    this.what = what;
  }

  /** Whoever is alone fits, or a request within its own limits could be turned away for ever. */
  refuseUnlessFits(amount: number, holder: Holder): void {
    const free = this.most - this.used - amount;
    if (this.used > 0 && free < 0) throw overloaded(`The server has too many ${this.what}.`);
    const held = holder === undefined ? undefined : this.held.get(holder);
    if (held !== undefined && held + amount > HELD_PER_FREE * free)
      throw overloaded(`You have used your share of the ${this.what}.`);
  }

  add(amount: number, holder: Holder): void {
    this.used += amount;
    if (holder === undefined) return;
    const held = (this.held.get(holder) ?? 0) + amount;
    if (held > 0) this.held.set(holder, held);
    else this.held.delete(holder);
  }
}

function overloaded(cause: string): Refusal {
  return new Refusal("overloaded", `${cause} Send this again shortly, with the same Idempotency-Key.`);
}

/** What one request has of one room at a time. */
class Claim {
  private room: Room | undefined;
  private amount = 0;
  private holder: Holder;

  /** Gives up what it had, also where it is refused. */
  take(room: Room, amount: number, holder: Holder, evenIfFull = false): void {
    this.giveUp();
    if (!evenIfFull) room.refuseUnlessFits(amount, holder);
    room.add(amount, holder);
    this.room = room;
    this.amount = amount;
    this.holder = holder;
  }

  passTo(holder: Holder): void {
    if (this.room) this.take(this.room, this.amount, holder);
  }

  giveUp(): void {
    this.room?.add(-this.amount, this.holder);
    this.room = undefined;
  }
}

type Rooms = Record<"requests" | "waiting" | "smallBodies" | "largeBodies", Room>;

/** One request's use of the server. Each method throws `overloaded` where there is no room for it. */
export class Ticket {
  private readonly rooms: Rooms;
  private readonly place = new Claim();
  private readonly body = new Claim();
  private holder: Holder;
  private ended = false;

  constructor(rooms: Rooms, holder: Holder) {
    this.rooms = rooms;
    this.holder = holder;
  }

  /** For when its caller has been identified, which comes before any body is read. */
  belongTo(holder: Holder): void {
    if (holder === this.holder) return;
    this.holder = holder;
    this.place.passTo(holder);
  }

  /** For a call that this request makes. It holds nothing yet. */
  another(): Ticket {
    return new Ticket(this.rooms, this.holder);
  }

  /** A batch counts as the requests that it stands for. */
  countAs(requests: number): void {
    if (!this.ended) this.place.take(this.rooms.requests, requests, this.holder);
  }

  /** A long poll or a stream costs little and lasts long, so it must not keep out requests that work. */
  countAsWaiting(): void {
    if (!this.ended) this.place.take(this.rooms.waiting, 1, this.holder);
  }

  /** Takes nothing: a caller that announces a body and never sends it must not keep out those that do. */
  expectBytes(bytes: number): void {
    this.roomFor(bytes).refuseUnlessFits(bytes, this.holder);
  }

  /** The size of the body so far, or of the answer that has taken its place. */
  holdBytes(bytes: number, evenIfFull = false): void {
    if (!this.ended) this.body.take(this.roomFor(bytes), bytes, this.holder, evenIfFull);
  }

  dropBytes(): void {
    this.body.giveUp();
  }

  /** For when the work is done, which a caller that hangs up does not cut short. An unread answer still counts. */
  endOnceSent(response: ServerResponse): void {
    if (response.writableFinished || response.closed || !response.socket) this.end();
    else response.once("close", () => this.end());
  }

  end(): void {
    this.ended = true;
    this.place.giveUp();
    this.body.giveUp();
  }

  private roomFor(bytes: number): Room {
    return bytes > SMALL_BODY ? this.rooms.largeBodies : this.rooms.smallBodies;
  }
}

const TICKET = Symbol("ticket");
type Admitted = IncomingMessage & { [TICKET]?: Ticket };

/** Bounds what this process has under way. Nothing queues: what does not fit is told to come back. */
export class Admission {
  private readonly rooms: Rooms;

  constructor({ requests, waiting, bodyBytes }: Capacity) {
    this.rooms = {
      requests: new Room(requests, "requests under way (HOLDSHORT_MAX_REQUESTS)"),
      waiting: new Room(waiting, "long polls and streams open (HOLDSHORT_MAX_WAITING)"),
      smallBodies: new Room(bodyBytes / 2, "small bodies in memory (HOLDSHORT_MAX_BODIES_MB)"),
      largeBodies: new Room(bodyBytes / 2, "large bodies in memory (HOLDSHORT_MAX_BODIES_MB)"),
    };
  }

  admit(request: Admitted, holder: Holder): Ticket {
    const ticket = new Ticket(this.rooms, holder);
    ticket.countAs(1);
    request[TICKET] = ticket;
    return ticket;
  }
}

/** Health checks have none. */
export function ticketOf(request: Admitted): Ticket | undefined {
  return request[TICKET];
}
