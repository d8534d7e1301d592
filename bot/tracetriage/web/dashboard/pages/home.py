"""The first page: the repositories that the viewer can see, or how to get one."""

from flask import Blueprint, redirect, render_template
from flask.typing import ResponseReturnValue

from tracetriage.web.dashboard.access import viewer
from tracetriage.web.dashboard.current import base_url, services
from tracetriage.web.dashboard.exports import json_response, wanted_format
from tracetriage.web.dashboard.formats import to

blueprint = Blueprint("home", __name__)


@blueprint.get("/")
def page() -> ResponseReturnValue:
    if wanted_format("json"):
        return json_response({"repositories": viewer().repositories})
    if first := viewer().usual:
        return redirect(to("overview.page", first))
    return render_template("home.html", settings=services().config, address=base_url())
