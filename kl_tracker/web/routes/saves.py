"""Serves the screens and forms that manage campaigns: the list, files, backups and settings."""

from itertools import count

from fastapi import APIRouter
from fastapi.responses import RedirectResponse, Response

from kl_tracker.campaigns.kingdom import expansions, status
from kl_tracker.campaigns.questions import confirm
from kl_tracker.campaigns.results import Result, result_of
from kl_tracker.campaigns.saves import backups, campaign_list
from kl_tracker.campaigns.tracker import SPOILERS
from kl_tracker.errors import Malformed
from kl_tracker.messages import message
from kl_tracker.offers import offer
from kl_tracker.rules.procedure.answers import Answers
from kl_tracker.text import fold
from kl_tracker.web.addresses import with_query
from kl_tracker.web.forms import Form, PostedFile, PostedForm
from kl_tracker.web.render.downloads import attachment
from kl_tracker.web.site import CurrentSite
from kl_tracker.web.submissions import submit

router = APIRouter()
# The first screen of a new campaign, by the player's answer to "Where are you in the game?"
_FIRST_SCREENS = {"expansion": "/do/round", "middle": "/do/type", "homeward": "/do/finish"}


@router.get("/campaigns")
def campaigns(site: CurrentSite, notice: str = "") -> Response:
    found = campaign_list.campaigns(site.tracker)
    if not found["campaigns"]:
        return start(site)
    overview = site.overview()
    copy_name = campaign_list.suggest_copy_name(site.tracker) if overview else ""
    return site.page(
        "campaigns",
        overview,
        notice=notice,
        copy_name=copy_name,
        campaigns=found["campaigns"],
        comparisons=found["comparisons"],
    )


@router.get("/start")
def start(site: CurrentSite) -> Response:
    existing = campaign_list.campaigns(site.tracker)["campaigns"]
    known = expansions.expansions(site.tracker)["expansions"]
    taken_names = {fold(campaign["name"]) for campaign in existing}
    names = (f"My kingdom {number}".removesuffix(" 1") for number in count(1))
    free_name = next(name for name in names if fold(name) not in taken_names)
    return site.page("start", site.overview(), campaigns=existing, expansions=known, free_name=free_name)


@router.post("/new")
def new(site: CurrentSite, form: PostedForm) -> Response:
    """Starts a campaign. `playing` and `round` say where a player in the middle of a game is."""
    begins_at = form.value("start")
    playing = form.value("playing") if begins_at == "middle" else ""
    in_base_game = "base" in (begins_at, playing)
    expansion = playing if playing and not in_base_game else None

    def run_new(answers: Answers) -> Result:
        return campaign_list.new(
            site.tracker,
            form.value("name"),
            form.value("printing") or None,
            base=in_base_game,
            expansion="" if begins_at == "expansion" else expansion,  # "" is between two expansions
            round=form.number("round") if expansion and form.value("round") else 0,
        )

    return submit(site, "new", form, run_new, _FIRST_SCREENS.get(begins_at, ""))


@router.post("/switch")
def switch(site: CurrentSite, form: PostedForm) -> Response:
    return submit(site, "switch", form, lambda _: campaign_list.switch(site.tracker, form.value("name")))


@router.post("/rename")
def rename(site: CurrentSite, form: PostedForm) -> Response:
    name = form.value("name")
    return submit(site, "rename", form, lambda _: campaign_list.rename(site.tracker, name), "/campaigns")


@router.post("/copy")
def copy(site: CurrentSite, form: PostedForm) -> Response:
    return submit(site, "copy", form, lambda _: campaign_list.copy(site.tracker, form.value("name")))


@router.post("/delete")
def delete(site: CurrentSite, form: PostedForm) -> Response:
    def run_delete(answers: Answers) -> Result:
        name = status.overview(site.tracker)["name"]
        note = "It leaves the list of campaigns, where you can also bring it back."
        confirm(answers, f"Delete {name}?", name="delete", notes=(note,))
        site.root = ""  # the next screen cannot belong to the deleted campaign
        return result_of(*campaign_list.delete(site.tracker, name)["lines"])

    return submit(site, "delete", form, run_delete, "/campaigns")


@router.post("/undelete")
def undelete(site: CurrentSite, form: PostedForm) -> Response:
    """Brings back the campaign with the id `deleted`, or else the last deleted one of that `name`."""
    campaign_id = form.number("deleted") if "deleted" in form else None
    name = form.value("name")
    return submit(site, "undelete", form, lambda _: campaign_list.undelete(site.tracker, name, campaign_id))


@router.get("/files")
def files(site: CurrentSite, notice: str = "") -> Response:
    return site.page("files", site.overview(), notice=notice)


@router.get("/download/{file_format}")
def download(site: CurrentSite, file_format: str) -> Response:
    from kl_tracker.campaigns.saves import transfers  # imported late, as YAML is slow to load

    return attachment(**transfers.export_download(site.tracker, file_format))


@router.post("/upload")
def upload(site: CurrentSite, file: PostedFile) -> Response:
    return import_upload(site, Form(upload=[site.uploads.add(file)], next=["/"]))


@router.post("/import")
def import_upload(site: CurrentSite, form: PostedForm) -> Response:
    """Imports an uploaded file, which is kept in memory for as long as the import asks questions."""
    from kl_tracker.campaigns.saves import transfers  # imported late, as YAML is slow to load

    if not (file := site.uploads.get(form.value("upload"))):
        raise Malformed("That file is no longer at hand. Upload it again.", offer("upload it", "import"))
    return submit(
        site, "import", form, lambda answers: transfers.import_bytes(site.tracker, *file, answers=answers)
    )


@router.get("/backups")
def backups_screen(site: CurrentSite, notice: str = "") -> Response:
    return site.page(
        "backups", site.overview(), notice=notice, backups=backups.list_backups(site.tracker)["backups"]
    )


@router.post("/back-up")
def back_up(site: CurrentSite, form: PostedForm) -> Response:
    return submit(site, "back-up", form, lambda _: backups.back_up(site.tracker), "/backups")


@router.post("/restore")
def restore(site: CurrentSite, form: PostedForm) -> Response:
    """Adds one campaign of a backup beside the others, or without a `campaign` replaces them all."""

    def run_restore(answers: Answers) -> Result:
        if "campaign" in form:
            return backups.restore_campaign(site.tracker, form.value("backup"), form.value("campaign"))
        note = "All your campaigns go back to how they were then. What is there now becomes a backup itself."
        confirm(answers, "Replace everything with that backup?", name="restore", notes=(note,))
        site.root = ""  # the campaign of this address may not be in the backup
        return backups.restore(site.tracker, form.value("backup"))

    return submit(site, "restore", form, run_restore, "/campaigns")


@router.get("/settings")
def settings(site: CurrentSite, notice: str = "") -> Response:
    spoilers = campaign_list.configure(site.tracker)["spoilers"]
    return site.page("settings", site.overview(), notice=notice, spoilers=spoilers)


@router.post("/spoilers")
def spoilers(site: CurrentSite, form: PostedForm) -> Response:
    def run_configure(answers: Answers) -> Result:
        return result_of(campaign_list.configure(site.tracker, SPOILERS, form.value("shown"))["lines"][0])

    return submit(site, "spoilers", form, run_configure, "/settings")


@router.post("/revoke")
def revoke(site: CurrentSite) -> Response:
    site.unpair()
    notice = site.store_outcome(result_of(message("did", "No phone is paired any more.")), "revoke")
    return RedirectResponse(with_query(f"{site.root}/settings", notice=notice), 303)
