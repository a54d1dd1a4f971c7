/** Built-in words that the rules of parts.ts would cut wrongly, most for a short vowel or a compound (model-labelled). */
export const ENGLISH_SPLITS = `an-y ev-er-y go-ing eye bye sh-oe b-uy d-o-n't d-oe-s g-oe-s up-on man-y ver-y c-oul-d
  w-oul-d qui-et sci-ence hun-dred peo-ple broth-er chick-en farm-er flow-er mon-ey morn-ing moth-er rob-in cit-y heav-y
  hon-ey lem-on mag-ic riv-er cook-ie drag-on fam-i-ly for-est jack-et or-ange plan-et pock-et rock-et kitch-en mon-ster
  teach-er nev-er sev-en to-geth-er met-al tow-el tow-er wag-on an-i-mal an-swer buck-et cam-er-a cous-in pal-ace par-ent
  shad-ow show-er tick-et trav-el bed-room be-tween eve-ning feath-er hol-i-day mil-lion noth-ing pack-age prob-lem
  ques-tion spe-cial stom-ach treas-ure weath-er week-end al-read-y an-oth-er base-ball bath-room bril-liant build-ing
  care-ful cel-e-brate char-ac-ter choc-o-late com-fort-a-ble con-sid-er con-tin-ue cour-age de-li-cious de-scribe
  dif-fer-ent dis-cov-er el-e-phant ev-er-y-thing fa-vor-ite fire-works for-ev-er grand-moth-er hel-i-cop-ter
  in-stru-ment in-ter-est-ing lem-on-ade mag-a-zine mys-ter-y nat-u-ral note-book or-di-nar-y par-a-graph pres-i-dent
  prob-a-bly prom-ise skel-e-ton some-thing spa-ghet-ti tel-e-phone tel-e-vi-sion un-der-stand veg-e-ta-ble`.split(
  /\s+/,
);
