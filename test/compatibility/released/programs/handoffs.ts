
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { deciding, ended, runOnce, user_context } from "./people.ts";
import { createClient } from "holdshort";

    
    const client = createClient();
    await client.sessions.start({ session_id: "run-41", user_context, payload: { company: "Initech" } });
    const step_log = [{ agent: "enrich", status: "passed", step_index: 1 }];
    const object = { session_id: "run-41", user_context, step_log, payload: { size: 40 } };
    const state = await client.handoffs.send(object, { to: "score" }); // POST /api/v1/handoffs?to=score
state.restored; // ["/payload/company"]

    assert.deepEqual(state.restored, ["/payload/company"]);
    const reviewId: string = await client.handoffs.send({ score: 82 }).catch((error) => error.problem.review_id);
    await client.reviews.attach(reviewId, { session_id: "run-41" }); // POST /api/v1/reviews/{id}/attach

    assert.equal((await client.sessions.get("run-41")).payload.score, 82);