"""From a source to sheets, and from a sheet to a PNG with Aseprite's JSON.

A source is NAME.px, NAME.py, or a folder NAME of both, and makes the sheet NAME. A script's draw(sheet) adds
its animations. Files that start with "_" are parts for the scripts, which import them: `from . import _parts`.
"""
import importlib
import json

import numpy as np
from PIL import Image, ImageDraw

from .grid import USUAL_TICKS, animations_in
from .picture import Picture

APP = "undercrust assets/art/build"


def _pack(images):
    """Shelves, tallest first. Gives the sheet and each image's place."""
    area = sum(image.width * image.height for image in images)
    width = max(max(image.width for image in images), int(area**0.5 * 1.1))
    places, x, y, bottom = {}, 0, 0, 0
    for index in sorted(range(len(images)), key=lambda i: -images[i].height):
        if x + images[index].width > width:
            x, y = 0, bottom
        places[index] = (x, y)
        x += images[index].width
        bottom = max(bottom, y + images[index].height)
    sheet = Image.new("RGBA", (width, bottom))
    for index, place in places.items():
        sheet.paste(images[index], place)
    return sheet, places


def _indexed(image):
    """With 256 colours or fewer, a sheet takes a quarter of the memory and loads faster."""
    used, where = np.unique(np.array(image).view(np.uint32), return_inverse=True)
    if len(used) > 256:
        return image
    indexed = Image.fromarray(where.astype(np.uint8).reshape(image.height, image.width), "P")
    indexed.putpalette(used.tobytes(), "RGBA")
    return indexed


class Sheet:
    def __init__(self, name, family):
        self.name, self.family, self.animations, self.exports = name, family, {}, {}
        family[name] = self

    def add(self, tag, frames, ticks=USUAL_TICKS):
        """A picture, or a list of the same size. `ticks` is for every frame, or a list with one for each."""
        frames = [frames] if isinstance(frames, Picture) else list(frames)
        assert tag not in self.animations, f"{self.name}/{tag} is drawn twice"
        assert len({frame.pixels.shape for frame in frames}) == 1, f"{self.name}/{tag}: frames differ in size"
        self.animations[tag] = list(zip(frames, ticks if isinstance(ticks, list) else [ticks] * len(frames)))

    def export(self, path, picture):
        """A picture that is a file of its own, at a path from assets/."""
        self.exports[path] = picture

    def sibling(self, name):
        """Another sheet from the same source."""
        return self.family.get(name) or Sheet(name, self.family)

    def save(self, folder):
        """Gives False, and leaves the sheet alone, where an artist has replaced it."""
        for path, picture in self.exports.items():
            (folder.parent / path).parent.mkdir(parents=True, exist_ok=True)
            picture.image().save(folder.parent / path)
        listing = folder / f"{self.name}.json"
        if listing.exists() and APP not in listing.read_text():
            return False
        images, known, frames, tags = [], {}, [], []
        for tag, animation in self.animations.items():
            tags.append(
                {"name": tag, "from": len(frames), "to": len(frames) + len(animation) - 1, "direction": "forward"}
            )
            for number, (picture, ticks) in enumerate(animation):
                box = picture.image().getchannel("A").getbbox() or (0, 0, 1, 1)
                image = picture.image().crop(box)
                index = known.setdefault((image.size, image.tobytes()), len(images))
                images += [image] if index == len(images) else []
                frames.append((f"{tag} {number}", index, box, picture, ticks))
        sheet, places = _pack(images)
        rows = []
        for name, index, box, picture, ticks in frames:
            size = dict(zip("wh", images[index].size))
            rows.append(
                {
                    "filename": name,
                    "frame": {**dict(zip("xy", places[index])), **size},
                    "rotated": False,
                    "trimmed": images[index].size != (picture.width, picture.height),
                    "spriteSourceSize": {"x": box[0], "y": box[1], **size},
                    "sourceSize": {"w": picture.width, "h": picture.height},
                    "duration": round(ticks * 1000 / 60),
                }
            )
        meta = {
            "app": APP,
            "image": f"{self.name}.png",
            "format": "RGBA8888",
            "size": dict(zip("wh", sheet.size)),
            "scale": "1",
            "frameTags": tags,
        }
        folder.mkdir(parents=True, exist_ok=True)
        _indexed(sheet).save(folder / f"{self.name}.png")
        lines = ",\n".join(json.dumps(row, separators=(",", ":")) for row in rows)
        listing.write_text(f'{{"frames": [\n{lines}\n],\n"meta": {json.dumps(meta)}}}\n')
        return True

    def preview(self, folder, width=1600):
        """Every animation beside its name, enlarged, to judge by eye."""
        tallest = max(animation[0][0].height for animation in self.animations.values())
        zoom = 6 if tallest <= 32 else 4 if tallest <= 64 else 2
        placed, x, y, bottom = [], 0, 0, 0
        for tag, animation in self.animations.items():
            for number, (picture, _) in enumerate(animation):
                needed = (picture.width * zoom + 4) * (len(animation) if number == 0 else 1)
                if x > 0 and x + needed > width:
                    x, y = 0, bottom
                placed.append((tag if number == 0 else "", picture, x, y))
                x += picture.width * zoom + 4
                bottom = max(bottom, y + picture.height * zoom + 18)
            x += 16
        page = Image.new("RGBA", (width, bottom), "#7d8ea6")
        for label, picture, x, y in placed:
            ImageDraw.Draw(page).text((x, y + 2), label)
            page.alpha_composite(picture.resized(picture.width * zoom, picture.height * zoom).image(), (x, y + 14))
        folder.mkdir(parents=True, exist_ok=True)
        page.save(folder / f"{self.name}.png")


def sheets_from(source):
    family = {}
    sheet = Sheet(source.stem, family)
    for path in sorted(source.glob("[!_.]*")) if source.is_dir() else [source]:
        if path.suffix == ".px":
            for tag, (frames, ticks) in animations_in(path).items():
                sheet.add(tag, frames, ticks)
        elif path.suffix == ".py":
            package = f"sheets.{source.name}" if source.is_dir() else "sheets"
            importlib.import_module(f"{package}.{path.stem}").draw(sheet)
    return [sheet for sheet in family.values() if sheet.animations]
