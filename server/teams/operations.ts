import { knownTeam, teams as teamList, teamsChange } from "../../core/protocol/admin/team.ts";
import { pageOf } from "../../core/protocol/common.ts";
import { wholePage } from "../db/paging.ts";
import { operation } from "../http/operation.ts";
import { wholeServer } from "../http/scope.ts";
import { TEAMS } from "./members.ts";
import { listKnownTeams } from "./reads.ts";
import { saveTeams } from "./writes.ts";

export const teams = {
  list: operation({
    permission: "view",
    scope: wholeServer(),
    method: "GET",
    route: {
      id: "listTeams",
      path: "/teams",
      summary: "List the names of teams, whether they are set up or only named",
      statuses: { 200: "All of them, by name" },
    },
    answer: pageOf(knownTeam),
    handle: ({ runtime }) => wholePage(listKnownTeams(runtime)),
  }),
  get: operation({
    permission: "administer",
    scope: wholeServer(),
    method: "GET",
    route: {
      id: "getTeams",
      path: "/settings/teams",
      summary: "Read the teams and their members",
      statuses: { 200: "The teams" },
    },
    answer: teamList,
    handle: ({ runtime }) => runtime.stored.read(TEAMS),
  }),
  save: operation({
    permission: "administer",
    scope: wholeServer(),
    method: "PUT",
    route: {
      id: "setTeams",
      path: "/settings/teams",
      summary: "Replace the teams and their members",
      statuses: { 200: "The teams" },
      refusals: ["stale_setting"],
    },
    body: teamsChange,
    answer: teamList,
    handle: ({ runtime, caller, body }) => saveTeams(runtime, caller, body),
  }),
};
