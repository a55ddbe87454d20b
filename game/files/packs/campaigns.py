"""A campaign in a pack: the files of its folder, as they are."""

import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.campaign.charter import Charter
from game.content.names import spare_name
from game.files.archives import Files, read_tree
from game.files.campaigns.charter_file import read_charter
from game.files.campaigns.founding import campaigns_folder, own_campaigns
from game.files.faults import FileFault
from game.files.kinds import CHARTER_FILE
from game.files.packs.plan import Arrival, Plan, is_named_after
from game.files.typed import decode_text, parse_toml, read_start, read_toml
from game.files.writing import free_path, toml_text

_BELONGS = re.compile(
    r"campaign\.toml|holdings(\.previous)?\.json|ledger/\d+\.json|games/[\w-]+\.save"
    r"|pictures/\w+\.webp|arenas/\w+/\w[\w.-]*"
)


class CampaignParcel(NamedTuple):
    charter: Charter
    files: Files


def gather_campaign(folder: Path) -> CampaignParcel:
    """Raises `FileFault`."""
    return read_campaign(read_tree(folder, _BELONGS))


def read_campaign(files: Mapping[str, bytes]) -> CampaignParcel:
    """Any other damage is named when it is opened, as it was for the sender."""
    charter = read_charter(parse_toml(Path(CHARTER_FILE), files.get(CHARTER_FILE, b"")))
    return CampaignParcel(charter, {n: data for n, data in files.items() if _BELONGS.fullmatch(n)})


def plan_campaign(parcel: CampaignParcel) -> Plan:
    """It never replaces one, since either copy may have evenings that the other lacks."""
    name, files, taken = parcel.charter.name, dict(parcel.files), []
    typed = files.pop(CHARTER_FILE)
    for folder in own_campaigns():
        with suppress(FileFault):
            there = read_charter(read_toml(folder / CHARTER_FILE))
            taken.append(there.name)
            if (
                is_named_after(there.name, name)
                and replace(there, name=name) == parcel.charter
                and all(read_start(folder / n, len(data) + 1) == data for n, data in files.items())
            ):
                return Plan([Arrival("campaign", name, "same")], {}, folder)
    if (spare := spare_name(name, taken)) != name:
        typed = toml_text({"name": spare}, decode_text(typed), {"name": name}).encode()
    files[CHARTER_FILE] = typed  # last, so that half a campaign is never opened
    folder = free_path(campaigns_folder(), spare, "")
    arrival = Arrival("campaign", name, "new" if spare == name else "beside", spare)
    return Plan([arrival], {folder / n: data for n, data in files.items()}, folder)
