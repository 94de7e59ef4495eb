"""What a page says after a change. The address holds only the key, so no link can put words in our mouth."""

NOTICES = {
    "lapsed": "Your session had timed out, so nothing was done. Sign in and do it again.",
    "signed_out": "You are signed out.",
    "password": "Your password is set.",
    "saved": "The draft is saved.",
    "activated": "The trial is active. Its protocol is frozen, and plan 1 is in force.",
    "enrolled_before": (
        "This id was enrolled before, at the time below, and nothing was drawn. "
        "If your participant is new, do not use this assignment: check the id."
    ),
    "outcome": "The outcome is recorded.",
    "awaited": "The outcome is taken back, and is awaited again.",
    "incident": "It is recorded. The assignment stays as it was.",
    "test_queued": "A test message is on its way. Reload to see whether it is still waiting.",
    "pull_queued": "A pull will start in a moment. Reload to see what it found.",
    "decided": "The decision is recorded, and has taken effect.",
    "reopened": "The end is taken back, and the trial goes on.",
    "proposed": "The proposal is recorded. Nothing changes until the committee approves it.",
    "released": "The refusal is released. That participant may now be sent with other exclusions.",
    "short_data": "The look will run on the outcomes that there are.",
    "paused": "Your pause is recorded. It stands until it is lifted.",
    "paused_before": "You had paused this already, for the same reason, so nothing was added.",
    "resumed": "The pause is lifted.",
    "still_paused": "That pause is lifted. Enrolment is still held where this page says so.",
    "stopped": "Enrolment has ended. Follow-up goes on.",
    "suspended": "The arm is suspended, and nobody more is given it.",
    "reinstated": "The arm is reinstated.",
    "changed": "Done. It applies from the next enrolment.",
    "closed": "The trial is closed and unblinded.",
    "updated": "The change is saved.",
}
