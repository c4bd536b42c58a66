#!/bin/sh
# Saves pattern.ppm with ImageMagick 6, so that the tests also read files that another program wrote.
set -e
cd "$(dirname "$0")"
save() { convert pattern.ppm -strip "$@"; }

save -type Palette palette.png
save -interlace PNG -type Palette interlaced-palette.png
save -interlace PNG png48:interlaced-16-bit.png
save plain.gif
save -interlace GIF interlaced.gif
save -type TrueColor bmp3:24-bit.bmp
save -type Palette bmp2:os2.bmp
save -type TrueColor -define bmp:subtype=RGB565 565.bmp
# Without -orient, ImageMagick 6.9.11 writes the top row first but labels it as the bottom.
save -orient TopLeft -type TrueColor -compress RLE run-length.tga
save -orient TopLeft -type Palette palette.tga
save -type TrueColor -compress RLE run-length.psd
save -type TrueColor -depth 16 -compress None 16-bit.psd
save -colorspace CMYK cmyk.psd
save -depth 16 16-bit.ppm
save run-length.hdr
save -quality 100 -sampling-factor 1x1 baseline.jpg
save -quality 100 -sampling-factor 1x1 -interlace JPEG progressive.jpg
save -quality 100 -colorspace CMYK cmyk.jpg
