// Version 2 of a challenge, as users have sent it. Never edit this: add a file for a new version.

export const file =
  '{"format":"tickloom-challenge","game":"towers","formatVersion":2,"run":"H4sIAAAAAAAAA4XPwWrDMBAE0H-Z81KsOC7ufkgvRgfZ2iSishS8UlIw-veStIf21NvCPJjZHWe3Chgl32VTELYaRd9l05AT2BBUxP8cpYR0VvDeCJvcc00efHJRhVDC8qHgIyGkay0KnnZoyVfw1FFPhoxtlrDkdXXJP_LJUEc70veCuYboQbi5WOVRgk9w35ql6fCvO74MT9n_liox_oHPJ8GmNWsJF6cXMIbX5TQO49y9-UPvxxntCwwy3EwVAQAA"}\n';

export const link =
  'https://games.example/arcade/#/play/darts?challenge-v2=H4sIAAAAAAAAA4XPwWrDMBAE0H-Z81KsOC7ufkgvRgfZ2iSishS8UlIw-veStIf21NvCPJjZHWe3Chgl32VTELYaRd9l05AT2BBUxP8cpYR0VvDeCJvcc00efHJRhVDC8qHgIyGkay0KnnZoyVfw1FFPhoxtlrDkdXXJP_LJUEc70veCuYboQbi5WOVRgk9w35ql6fCvO74MT9n_liox_oHPJ8GmNWsJF6cXMIbX5TQO49y9-UPvxxntCwwy3EwVAQAA';
