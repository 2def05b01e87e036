import type { IncomingMessage, ServerResponse } from "node:http";
import { Refusal } from "../../core/refusal.ts";
import type { Capacity } from "../settings.ts";

/** Bodies up to this size have room of their own, so that a flood of large ones does not shut out ordinary steps. */
const SMALL_BODY = 64 * 1024;

/** An amount of something that requests share. */
class Room {
  private used = 0;
  private readonly most: number;
  private readonly what: string;

  constructor(most: number, what: string) {
    this.most = most;
    this.what = what;
  }

  /** Whoever is alone fits, or a request within its own limits could be turned away for ever. */
  refuseUnlessFits(amount: number): void {
    if (this.used === 0 || this.used + amount <= this.most) return;
    const detail = `The server has too many ${this.what}. Send this again shortly, with the same Idempotency-Key.`;
    throw new Refusal("overloaded", detail);
  }

  add(amount: number): void {
    this.used += amount;
  }
}

/** What one request has of one room at a time. */
class Share {
  private room: Room | undefined;
  private amount = 0;

  /** Gives up what it had, also where it is refused. */
  take(room: Room, amount: number, evenIfFull = false): void {
    this.giveUp();
    if (!evenIfFull) room.refuseUnlessFits(amount);
    room.add(amount);
    this.room = room;
    this.amount = amount;
  }

  giveUp(): void {
    this.room?.add(-this.amount);
    this.room = undefined;
  }
}

type Rooms = Record<"requests" | "waiting" | "smallBodies" | "largeBodies", Room>;

/** One request's use of the server. Each method throws `overloaded` where there is no room for it. */
export class Ticket {
  private readonly rooms: Rooms;
  private readonly place = new Share();
  private readonly body = new Share();
  private ended = false;

  constructor(rooms: Rooms) {
    this.rooms = rooms;
  }

  /** A batch counts as the requests that it stands for. */
  countAs(requests: number): void {
    if (!this.ended) this.place.take(this.rooms.requests, requests);
  }

  /** A long poll or a stream costs little and lasts long, so it must not keep out requests that work. */
  countAsWaiting(): void {
    if (!this.ended) this.place.take(this.rooms.waiting, 1);
  }

  /** Takes nothing: a caller that announces a body and never sends it must not keep out those that do. */
  expectBytes(bytes: number): void {
    this.roomFor(bytes).refuseUnlessFits(bytes);
  }

  /** The size of the body so far, or of the answer that has taken its place. */
  holdBytes(bytes: number, evenIfFull = false): void {
    if (!this.ended) this.body.take(this.roomFor(bytes), bytes, evenIfFull);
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

  /** It holds nothing yet. */
  ticket(): Ticket {
    return new Ticket(this.rooms);
  }

  admit(request: Admitted): Ticket {
    const ticket = this.ticket();
    ticket.countAs(1);
    request[TICKET] = ticket;
    return ticket;
  }
}

/** Health checks have none. */
export function ticketOf(request: Admitted): Ticket | undefined {
  return request[TICKET];
}
