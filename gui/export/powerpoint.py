"""A lecture as a PowerPoint file: a slide for each press, whose clip plays by itself."""

import io
from typing import IO, Any

from annealab.engine.files.tables.escaping import one_line
from annealab.gui.export.reel import Reel
from annealab.gui.export.stills import as_png
from annealab.gui.export.video import Quality
from annealab.gui.slides.slide import name_of, notes_of, words_on

HEIGHT = 6_858_000  # PowerPoint's usual, in its own units
LONGEST_SIDE = 51_206_400
CLIPS = Quality("veryfast", 24, most_bits=4_000_000)
TITLE_ONLY = 5  # among the template's layouts
# What PowerPoint calls “Start: Automatically”. python-pptx has no name for it.
PLAY_ON_ARRIVAL = """
<p:seq xmlns:p="http://schemas.openxmlformats.org/presentationml/2006/main"
    concurrent="1" nextAc="seek">
  <p:cTn id="11" dur="indefinite" nodeType="mainSeq"><p:childTnLst>
    <p:par><p:cTn id="12" fill="hold">
      <p:stCondLst>
        <p:cond delay="indefinite"/><p:cond evt="onBegin" delay="0"><p:tn val="11"/></p:cond>
      </p:stCondLst>
      <p:childTnLst><p:par><p:cTn id="13" fill="hold">
        <p:stCondLst><p:cond delay="0"/></p:stCondLst>
        <p:childTnLst><p:par>
          <p:cTn id="14" presetID="1" presetClass="mediacall" presetSubtype="0" fill="hold"
              nodeType="afterEffect">
            <p:stCondLst><p:cond delay="0"/></p:stCondLst>
            <p:childTnLst><p:cmd type="call" cmd="playFrom(0.0)"><p:cBhvr>
              <p:cTn id="15" dur="{milliseconds}" fill="hold"/>
              <p:tgtEl><p:spTgt spid="{shape}"/></p:tgtEl>
            </p:cBhvr></p:cmd></p:childTnLst>
          </p:cTn>
        </p:par></p:childTnLst>
      </p:cTn></p:par></p:childTnLst>
    </p:cTn></p:par>
  </p:childTnLst></p:cTn>
  <p:prevCondLst>
    <p:cond evt="onPrev" delay="0"><p:tgtEl><p:sldTgt/></p:tgtEl></p:cond>
  </p:prevCondLst>
  <p:nextCondLst>
    <p:cond evt="onNext" delay="0"><p:tgtEl><p:sldTgt/></p:tgtEl></p:cond>
  </p:nextCondLst>
</p:seq>
"""


def write_pptx(file: IO[bytes], reel: Reel) -> None:
    """The title lies behind the picture, for the outline, and the words are the picture's text."""
    from pptx import Presentation
    from pptx.dml.color import RGBColor
    from pptx.oxml import parse_xml

    deck: Any = Presentation()
    width = HEIGHT * reel.size.width() // reel.size.height()
    shrunk = min(1, LONGEST_SIDE / width)
    deck.slide_width, deck.slide_height = (
        max(HEIGHT // 7, int(width * shrunk)),
        int(HEIGHT * shrunk),
    )
    whole, about = (0, 0, deck.slide_width, deck.slide_height), deck.core_properties
    about.title, about.last_modified_by, about.comments = (
        name_of(reel.cues[0].moment),
        "Annealab",
        "",
    )
    about.author = ""
    for cue in reel.presses():
        slide = deck.slides.add_slide(deck.slide_layouts[TITLE_ONLY])
        slide.background.fill.solid()
        slide.background.fill.fore_color.rgb = RGBColor.from_string(
            reel.projector.look.theme.window[1:]
        )
        slide.shapes.title.text = name_of(cue.moment)
        clip, still = reel.clip(cue, CLIPS, reel.size), as_png(reel.still(cue))
        picture = slide.shapes.add_picture(io.BytesIO(still), *whole)
        words = " ".join(each.plain() for each in words_on(cue.moment))
        picture.element.xpath(".//p:cNvPr")[0].set("descr", one_line(words))
        if clip:
            movie = slide.shapes.add_movie(io.BytesIO(clip), *whole, io.BytesIO(still), "video/mp4")
            milliseconds = round(1000 * (cue.arrives - cue.begins))
            timing = PLAY_ON_ARRIVAL.format(shape=movie.shape_id, milliseconds=milliseconds)
            slide.element.xpath("p:timing//p:childTnLst")[0].insert(0, parse_xml(timing))
        if notes := notes_of(cue.moment).plain():
            slide.notes_slide.notes_text_frame.text = notes
    deck.save(file)
