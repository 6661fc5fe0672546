"""Compile the translations whenever the package is built, and put the rules into a wheel."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CatalogueHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if self.target_name != "wheel":
            return
        catalogue = runpy.run_path(str(Path(self.root, "tools", "catalogue.py")))
        catalogue["compile_stale"]()
        # Git ignores the compiled files, which would keep them out of the wheel.
        build_data["artifacts"].append(f"/src/euchre/language/*/{catalogue['COMPILED_NAME']}")
        # The site's /rules is made from these. An editable install reads them where they are.
        if version != "editable":
            for page in Path(self.root, "docs", "players").glob("rules*.md"):
                build_data["force_include"][str(page)] = f"euchre/web/manual/{page.name}"
