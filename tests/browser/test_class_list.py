"""A teacher adds a class from a file, tells namesakes apart, and prints names in any script."""

import io

import pypdfium2
import pytest
from playwright.sync_api import expect

LIST = "Groep 6b\nNr;Achternaam;Tussenvoegsel;Roepnaam\n1;Wit;de;Sem\n2;Bos;;Sem\n3;Janssens;;Émile\n4;Ali;;Zoë\n"


def shown_names(person):
    return person.front.locator(".new-names input")


@pytest.mark.wide
def test_a_class_from_a_file_and_then_namesakes(arrive):
    teacher = arrive("Teacher").open("groups")
    teacher.choose("A class")
    teacher.type("Name of the group", "Groep 6b")
    teacher.press("Make the group")
    teacher.press("Add names")
    teacher.upload("Open a file (Excel, CSV)", "6b.csv", LIST.encode("cp1252"))
    expect(shown_names(teacher).first).to_have_value("Sem de Wit")
    teacher.text("Choose other columns").click()
    teacher.select("Before the surname (van, de)", "No column")
    expect(shown_names(teacher).first).to_have_value("Sem Wit")
    teacher.front.get_by_label("First names only").check()
    expect(shown_names(teacher).first).to_have_value("Sem W.")
    teacher.inspect("class-list-from-a-file")
    teacher.press("Add 4 names")
    members = teacher.page.locator(".member-list .name")
    expect(members).to_have_text(["Émile", "Sem B.", "Sem W.", "Zoë"])

    teacher.press("Add names")
    teacher.type("Names", "Zoë")
    teacher.sees("Is a member already, so is skipped.")
    teacher.press("Add")
    teacher.sees("Everyone on this list is a member already.")
    teacher.type("Names", "Zoë\nمحمد علي\nمحمد علي\n李明\nJuf Anja")
    expect(shown_names(teacher)).to_have_count(5)
    teacher.inspect("class-list-namesakes")
    teacher.sees("Has the same name as someone higher up.")
    teacher.press("Someone else")
    expect(shown_names(teacher).first).to_have_value("Zoë (2)")
    teacher.type("Name 1", "Zoë K.")
    teacher.press("Leave out Juf Anja")
    teacher.press("Leave out محمد علي (2)")
    teacher.press("Add 3 names")
    expect(members).to_have_text(["Émile", "Sem B.", "Sem W.", "Zoë", "Zoë K.", "محمد علي", "李明"])

    sheets = pypdfium2.PdfDocument(io.BytesIO(teacher.download("Worksheets")))
    (name,) = sheets[5].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
    assert name.get_bitmap().to_pil().convert("L").getextrema() == (0, 255)
