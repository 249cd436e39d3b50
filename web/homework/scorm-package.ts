// A homework as a SCORM 1.2 package, which a course system imports.
import { zipSync } from 'fflate';
import { escaped, type Settings, standalonePage } from '../share/markup.ts';

function manifestOf(title: string): string {
  // XML cannot hold control characters, and SCORM's titles end at 200.
  const text = escaped([...title.replace(/\p{Cc}/gu, ' ')].slice(0, 200).join(''));
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="coin-line" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
<metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
<organizations default="course"><organization identifier="course"><title>${text}</title>
<item identifier="homework" identifierref="page"><title>${text}</title></item>
</organization></organizations>
<resources><resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html"><file href="index.html"/></resource></resources>
</manifest>
`;
}

/** `settings` are those of an assignment. The course system supplies the student. */
export function scormPackage(script: string, settings: Settings): Uint8Array<ArrayBuffer> {
  const encoder = new TextEncoder();
  // Not fflate's smaller stream, whose stored entries Java's ZipInputStream refuses.
  return zipSync({
    'imsmanifest.xml': encoder.encode(manifestOf(new Map(settings).get('assignment') ?? '')),
    'index.html': encoder.encode(standalonePage(script, [...settings, ['data-scorm', '']])),
  });
}
