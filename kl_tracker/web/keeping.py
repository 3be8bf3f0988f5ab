"""Keeping campaigns: their names and copies, files in and out, backups, boxes and the settings."""

from urllib.parse import quote

from fastapi import APIRouter
from fastapi.responses import Response

from kl_tracker.campaigns import exchange, expansions, lookup, managing, overview, safety
from kl_tracker.campaigns.desk import SPOILERS
from kl_tracker.campaigns.results import Told, said, telling
from kl_tracker.web.forms import Sent, Uploaded
from kl_tracker.web.pairing import Pairing
from kl_tracker.web.sending import once
from kl_tracker.web.site import Here

router = APIRouter()


def attachment(name: str, content: bytes, media_type: str) -> Response:
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
    return Response(content, media_type=media_type, headers={"content-disposition": disposition})


@router.post("/rename")
def rename(site: Here, form: Sent) -> Response:
    return once(site, "rename", form, lambda: managing.rename(site.desk, form.one("name")), "/campaigns")


@router.post("/copy")
def copy(site: Here, form: Sent) -> Response:
    return once(site, "copy", form, lambda: managing.copy(site.desk, form.one("name")))


@router.post("/delete")
def delete(site: Here, form: Sent) -> Response:
    def deleted() -> Told:
        now = overview.headline(site.desk)
        site.root = ""
        return telling(*managing.delete(site.desk, now["name"])["lines"])

    return once(site, "delete", form, deleted, "/campaigns")


@router.post("/undelete")
def undelete(site: Here, form: Sent) -> Response:
    return once(site, "undelete", form, lambda: managing.undelete(site.desk, form.one("name")))


@router.get("/files")
def files(site: Here, did: str = "") -> Response:
    return site.page("files", site.headline(), did=did)


@router.get("/download/{form}")
def download(site: Here, form: str) -> Response:
    return attachment(**exchange.exported(site.desk, form))


@router.post("/upload")
def upload(site: Here, file: Uploaded) -> Response:
    return once(site, "upload", hash(file), lambda: exchange.import_bytes(site.desk, *file))


@router.get("/backups")
def backups(site: Here, did: str = "") -> Response:
    return site.page("backups", site.headline(), did=did, backups=safety.listed_backups(site.desk)["backups"])


@router.post("/back-up")
def back_up(site: Here, form: Sent) -> Response:
    return once(site, "back-up", form, lambda: safety.back_up(site.desk), "/backups")


@router.post("/restore")
def restore(site: Here, form: Sent) -> Response:
    """One campaign is added beside the others. Without one, the backup replaces them all."""

    def restored() -> Told:
        if "campaign" in form:
            return safety.restore_campaign(site.desk, form.one("backup"), form.one("campaign"))
        site.root = ""  # the campaign of this address may not be in the backup
        return safety.restore(site.desk, form.one("backup"))

    return once(site, "restore", form, restored, "/campaigns")


@router.get("/expansions")
def boxes(site: Here, did: str = "") -> Response:
    now, found = overview.headline(site.desk), expansions.expansions(site.desk)
    waiting, changes = expansions.main_box(site.desk)["cards"], lookup.changes(site.desk)["changes"]
    return site.page("expansions", now, did=did, found=found, waiting=waiting, changes=changes)


@router.get("/settings")
def settings(site: Here, did: str = "") -> Response:
    spoilers = managing.configure(site.desk)["spoilers"]
    return site.page("settings", site.headline(), did=did, spoilers=spoilers, paired=bool(site.pairing))


@router.post("/spoilers")
def spoilers(site: Here, form: Sent) -> Response:
    def switched() -> Told:
        return telling(managing.configure(site.desk, SPOILERS, form.one("shown"))["lines"][0])

    return once(site, "spoilers", form, switched, "/settings")


@router.post("/revoke")
def revoke(site: Here, form: Sent) -> Response:
    def revoked() -> Told:
        (site.pairing or Pairing(site.desk.home)).revoke()
        return telling(said("did", "No phone is paired any more."))

    return once(site, "revoke", object(), revoked, "/settings")
