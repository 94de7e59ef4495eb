"""What a mail server's refusal was about. Its words may quote a password, so only its codes are repeated."""

import re
from enum import StrEnum


class Step(StrEnum):
    """Each completes "This happened at …"."""

    TLS = "the start of TLS"
    GREETING = "the greeting"
    EHLO = "EHLO"
    SIGN_IN = "sign-in"
    SENDER = "the sender's address"
    RECIPIENT = "a recipient's address"
    DATA = "the message itself"


_STATUS = re.compile(r"[245]\.\d{1,3}\.\d{1,3}\b")  # RFC 3463
_ADDRESS = re.compile(r"<[^>]*>|\S+@\S+")
_EHLO = "refused the name that was given in EHLO, {ehlo}{codes}. Set one that it takes."
_SENDER = "refused the sender, {sender}{codes}."
_CLIENT = "will take no mail from this machine{codes}."
_BY_STEP = {
    Step.TLS: "refused STARTTLS{codes}.",
    Step.GREETING: "refused the connection in its greeting{codes}.",
    Step.EHLO: _EHLO,
    Step.SIGN_IN: "refused {credentials}{codes}.",
    Step.SENDER: _SENDER,
    Step.RECIPIENT: "refused the recipient {recipient}{codes}.",
    Step.DATA: "refused the message itself{codes}.",
}
_ENVELOPE = (Step.SENDER, Step.RECIPIENT, Step.DATA)
# Postfix holds every refusal back until RCPT, and Exchange that of a sender until the end of DATA.
_BY_REPLY = [
    (
        (*_ENVELOPE, Step.SIGN_IN),
        r"^538 |^530 .*starttls|starttls (is )?required|must issue a starttls",
        "requires encryption{codes}. Set the security to starttls.",
    ),
    (_ENVELOPE, r"^530 |authentication (is )?required", "requires a sign-in{codes}."),
    (_ENVELOPE, r"\b(helo|ehlo)\b", _EHLO),
    (_ENVELOPE, r"client host", _CLIENT),
    (
        _ENVELOPE,
        r"mailbox logon failure",
        "could not open the sender's mailbox{codes}. Check the rights to it.",
    ),
    (_ENVELOPE, r"sender (address|verify)|^\d+ (\d\.1\.[78]|5\.7\.60|5\.2\.252)\b", _SENDER),
    (
        (Step.RECIPIENT,),
        r"relay(ing)? (access )?(denied|not permitted)|unable to relay",
        "will not relay to {recipient}{codes}. It may require a sign-in.",
    ),
    (
        (*_ENVELOPE, Step.SIGN_IN),
        r"basic authentication",
        "has turned off sign-in with a password{codes}. Use OAuth.",
    ),
    ((Step.SIGN_IN,), r"smtpclientauthentication", "has turned off SMTP sign-in for this mailbox{codes}."),
    (tuple(Step), r"^421 ", "is not available for now{codes}. This happened at {step}."),
    ((Step.SIGN_IN,), r"^4", "could not check {credentials} for now{codes}."),
    ((Step.SENDER, Step.DATA), r"^4", "could not take the mail for now{codes}. This happened at {step}."),
]


def explain(step: Step, code: int, reply: bytes, **facts: str) -> str:
    """`facts` are what was sent: `ehlo`, `credentials`, `sender` and, at its step, `recipient`."""
    if not 200 <= code < 600:
        return f"The server does not speak SMTP. Check the port. This happened at {step}."
    text = reply[:2000].decode("ascii", "replace")
    said = f"{code} {_ADDRESS.sub('', text)}".lower()
    known = (
        wording for steps, sign, wording in _BY_REPLY if step in steps and re.search(sign, said, re.DOTALL)
    )
    codes = f" ({code} {status[0]})" if (status := _STATUS.match(text)) else f" ({code})"
    wording = next(known, _BY_STEP[step])
    if 400 <= code < 500 and "for now" not in wording:
        wording += " The server says that its refusal is only for now."
    return "The mail server " + wording.format(codes=codes, step=step, **facts)
