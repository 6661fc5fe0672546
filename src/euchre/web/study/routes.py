"""Every route of the coach's pages."""

from fastapi import APIRouter

from euchre.web.study.advice import routes as advice
from euchre.web.study.explorer import routes as explorer
from euchre.web.study.practice import puzzles
from euchre.web.study.practice import routes as practice
from euchre.web.study.principles import routes as principles
from euchre.web.study.principles import show_me
from euchre.web.study.review import keeping, uploading
from euchre.web.study.review import routes as review

router = APIRouter()
for module in (
    advice,
    principles,
    show_me,
    explorer,
    review,
    uploading,
    keeping,
    practice,
    puzzles,
):
    router.include_router(module.router)
