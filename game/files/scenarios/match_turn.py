"""One turn of a match script: each command is played when its moment comes."""

from itertools import groupby, takewhile

from msgspec.structs import replace

from game.content.definitions import Definitions
from game.files.scenarios.commands import IllegalCommand, give, give_default, split_commands
from game.files.scenarios.fight_script import play_fight
from game.files.scenarios.match_commands import Command, DmCommand, DmStage, Stage
from game.machine.chance import Chance
from game.machine.prompts import Answer, Done, Misfit, Prompt, Refusal, TurnBreak
from game.machine.sides import Side
from game.rules.match.actions import PlayerId, Wait
from game.rules.match.brawling import Brawling
from game.rules.match.declaration import Changing, Consenting, Declare, Declaring, legal_actions
from game.rules.match.edits import AddSphere, SetFeatures
from game.rules.match.features import change_is_due
from game.rules.match.field_edits import Pin
from game.rules.match.kick_off import Placing
from game.rules.match.movement import Moving, spent_movement_refusal
from game.rules.match.position import Match
from game.rules.match.proposal import Proposing, Repaint
from game.rules.match.reasons import Why
from game.rules.rulings import Adjudicating, Deny, Ruling
from game.session.session import Session
from game.text.match.refusals import refusal_text
from game.text.misfits import misfit_text
from game.text.translation import _

_STAGES: dict[type, Stage] = {Moving: "move", Declaring: "declare", Changing: "change"}


def why_stopped(session: Session) -> str:
    if session.state.waiting:
        return _("The brawl is not over. Play it out with commands that begin with “fight”.")
    return misfit_text(Refusal(Misfit.GAME_OVER))


class ScriptedTurn:
    def __init__(
        self, session: Session, commands: list[Command | DmCommand], known: Definitions | None
    ) -> None:
        self._session, self._known = session, known
        self._waiting = _without_idle_waits(session.position, _with_brawls_joined(commands))
        self._refused: set[PlayerId] = set()
        if change_is_due(session.position) and (field := self._take("field")):
            # A scenario's first turn begins after its set was rolled, so no prompt asks for it.
            edits = takewhile(lambda each: each.stage == "edit", self._waiting)
            self._waiting.insert(len(list(edits)), field)

    def play(self) -> None:
        session = self._session
        while (prompt := session.state.prompt) and not session.state.waiting:
            if isinstance(prompt, Chance):
                session.go_on()
            elif isinstance(prompt, Brawling):
                self._brawl()
            elif not self._edit(prompt):
                if isinstance(prompt, TurnBreak):
                    break
                self._answer(prompt)
        for left in self._waiting[:1]:
            stopped = not isinstance(session.state.prompt, TurnBreak)
            raise IllegalCommand(
                left.text, why_stopped(session) if stopped else _why_missed(session.position, left)
            )

    def _take(self, stage: DmStage, player: PlayerId | None = None) -> DmCommand | None:
        for each in self._waiting:
            if isinstance(each, DmCommand) and (each.stage, each.player) == (stage, player):
                self._waiting.remove(each)
                return each
        return None

    def _edit(self, prompt: Prompt[Answer]) -> bool:
        """The DM's edit is played as soon as everything written before it has been."""
        ahead = (each for each in self._waiting if each.stage != "refuse")
        first = next(ahead, None)
        if not isinstance(first, DmCommand) or first.stage not in ("edit", "field"):
            return False
        if isinstance(prompt, Placing) or (
            isinstance(prompt, Proposing)
            and (first.stage == "field" or isinstance(first.answer, Pin))
        ):
            return False
        self._waiting.remove(first)
        answer = first.answer
        if isinstance(answer, AddSphere) and first.player is not None:
            answer = replace(answer, at=self._session.position.players[first.player].at)
        assert answer is not None
        give(self._session, first.text, answer)
        return True

    def _answer(self, prompt: Prompt[Answer]) -> None:
        session, dm = self._session, None
        default: Answer = Done()
        if stage := _STAGES.get(type(prompt)):
            if due := self._due(prompt, stage):
                self._waiting.remove(due)
                return give(session, due.text, due.answer)
            default = _default(session.position, prompt.refusal(session.position, Done()))
        elif isinstance(prompt, Proposing):
            dm, default = self._take("field"), prompt.answers(session.position)[0]
        elif isinstance(prompt, Adjudicating):
            dm, default = self._take("rule", prompt.who), Ruling()
        elif isinstance(prompt, Consenting) and (
            self._take("refuse", prompt.player) or prompt.player in self._refused
        ):
            self._refused.add(prompt.player)
            default = Deny()
        if dm is None or dm.answer is None:
            return give_default(session, default, unasked=False)
        painted = isinstance(dm.answer, SetFeatures) and Repaint(dm.answer.features)
        return give(session, dm.text, painted or dm.answer)

    def _due(self, prompt: Prompt[Answer], stage: Stage) -> Command | None:
        match: Match = self._session.position
        side = prompt.teams[0]
        now = _moment(match, stage, side)
        commands = [each for each in self._waiting if isinstance(each, Command)]
        if match.dm and stage == "change":
            # The teams go on alternating, so a player's second change waits for the next round.
            ours = (c for c in commands if _moment_of(match, c) == now)
            return next((c for c in ours if not match.players[c.answer.player].changed), None)
        for missed in commands:
            if _moment_of(match, missed) < now and not match.dm:
                raise IllegalCommand(missed.text, _why_missed(match, missed))
        return next((each for each in commands if _moment_of(match, each) == now), None)

    def _brawl(self) -> None:
        session = self._session
        session.go_on()
        script = self._take("fight")
        play_fight(session, split_commands(script.text) if script else (), self._known)
        if session.position.result:
            give_default(session, Done())


def _moment(match: Match, stage: Stage, side: Side) -> tuple[int, int]:
    return list(_STAGES.values()).index(stage), match.order.index(side)


def _moment_of(match: Match, command: Command) -> tuple[int, int]:
    return _moment(match, command.stage, match.players[command.answer.player].side)


def _default(match: Match, why_not_done: Refusal | None) -> Answer:
    """Whoever is not named stays and waits, or hurls in the first legal direction."""
    if why_not_done is None or why_not_done.who is None:
        return Done()
    return Declare(why_not_done.who, legal_actions(match, why_not_done.who)[0])


def _with_brawls_joined(commands: list[Command | DmCommand]) -> list[Command | DmCommand]:
    """Each unbroken run of `fight` lines is the script of one brawl."""
    joined: list[Command | DmCommand] = []
    for in_brawl, run in groupby(commands, lambda each: each.stage == "fight"):
        lines = list(run)
        joined += [DmCommand("; ".join(c.text for c in lines), "fight")] if in_brawl else lines
    return joined


def _without_idle_waits(
    match: Match, commands: list[Command | DmCommand]
) -> list[Command | DmCommand]:
    """A player with no action this turn does wait, so a script may say so, once."""
    idle = {who for who, player in enumerate(match.players) if player.idle_turn == match.turn}
    kept = []
    for command in commands:
        who = command.answer.player if isinstance(command, Command) else -1
        if who in idle and command.stage == "declare" and command.answer == Declare(who, Wait()):
            idle.remove(who)
        else:
            kept.append(command)
    return kept


def _why_missed(match: Match, command: Command | DmCommand) -> str:
    if isinstance(command, DmCommand):
        return (
            _("Its moment never came in this turn.")
            if match.dm or command.stage == "fight"
            else misfit_text(Refusal(Misfit.NO_DM))
        )
    who = command.answer.player
    player = match.players[who]
    if command.stage == "move":
        refusal = spent_movement_refusal(match, who)
    elif player.idle_turn == match.turn:
        refusal = Refusal(Why.FUMBLED, who)
    elif command.stage == "declare":
        refusal = Refusal(Why.ALREADY_DECLARED, who)
    else:
        refusal = Refusal(Why.ALREADY_CHANGED, who) if player.changed else None
    if refusal:
        return refusal_text(match, refusal)
    if not match.rules.action_changes:
        return _("The house rule action_changes is off.")
    return _("Its moment never came: this team may change only after the leading team has.")
