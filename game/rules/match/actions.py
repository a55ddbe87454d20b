"""The actions that a player can declare (M8 to M17), as data."""

from typing import Literal, get_args

from msgspec import Struct

from game.rules.match.geometry import Direction, Square

PlayerId = int  # an index into `Match.players`, which is in roster order
ContactKind = Literal["steal", "push", "sweep", "tackle"]
CONTACT_KINDS: tuple[ContactKind, ...] = get_args(ContactKind)


class _Action(Struct, frozen=True, gc=False, tag_field="action"):
    pass


class Wait(_Action, frozen=True, tag="wait"):
    pass


class Dash(_Action, frozen=True, tag="dash"):
    to: Square


class Pass(_Action, frozen=True, tag="pass"):
    receiver: PlayerId
    lead: Square | None = None


class Shoot(_Action, frozen=True, tag="shoot"):
    power: bool = False


class SelfPass(_Action, frozen=True, tag="self-pass"):
    rival: PlayerId


class Contact(_Action, frozen=True, tag="contact"):
    kind: ContactKind
    rival: PlayerId


class PickUp(_Action, frozen=True, tag="pick-up"):
    square: Square


class Hurl(_Action, frozen=True, tag="hurl"):
    towards: Direction


class Other(_Action, frozen=True, tag="other"):
    text: str


class Brawl(_Action, frozen=True, tag="brawl"):
    rival: PlayerId


Action = Wait | Dash | Pass | Shoot | SelfPass | Contact | PickUp | Hurl | Other | Brawl
THROWS = (Pass, Shoot, SelfPass, Hurl)
