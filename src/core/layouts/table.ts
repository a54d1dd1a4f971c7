// Written by scripts/layouts.py from xkb-data, whose notice is in NOTICE.md. Its text is not a message.
// prettier-ignore
export const LAYOUT_TABLE: [id: string, name: string, languages: string, ...levels: string[]][] = [
  ["us", "QWERTY US", "en id", "`1234567890-=qwertyuiop[]\\asdfghjkl;'<zxcvbnm,./", "~!@#$%^&*()_+QWERTYUIOP{}|ASDFGHJKL:\">ZXCVBNM<>?", "                                     |"],
  ["uk", "QWERTY UK", "", "`1234567890-=qwertyuiop[]#asdfghjkl;'\\zxcvbnm,./", "¬!\"£$%^&*()_+QWERTYUIOP{}~ASDFGHJKL:@|ZXCVBNM<>?", "|¹²³€½¾{[]}\\\u0327@ſe¶ŧ←↓→øþ\u0308\u0303\u0300æßðđŋħ ĸł\u0301\u0302|«»¢„“”µ•·"],
  ["es", "QWERTY ES", "", "º1234567890'¡qwertyuiop\u0300+çasdfghjklñ\u0301<zxcvbnm,.-", "ª!\"·$%&/()=?¿QWERTYUIOP\u0302*ÇASDFGHJKLÑ\u0308>ZXCVBNM;:_", "\\|@#~½¬{[]}\\\u0327@ſ€¶ŧ←↓→øþ[]}æßðđŋħ ĸł\u0303{|«»¢„“”µ•·"],
  ["latam", "QWERTY LatAm", "es", "|1234567890'¿qwertyuiop\u0301+}asdfghjklñ{<zxcvbnm,.-", "°!\"#$%&/()=?¡QWERTYUIOP\u0308*]ASDFGHJKLÑ[>ZXCVBNM;:_", "¬|@·~½¬{[]}\\\u0327@ſ€¶ŧ←↓→øþ\u0308~\u0300æßðđŋħ ĸł~\u0302\\«»¢„“”µ•·"],
  ["br", "QWERTY BR", "pt", "'1234567890-=qwertyuiop\u0301[]asdfghjklç\u0303\\zxcvbnm,.;/", "\"!@#$%\u0308&*()_+QWERTYUIOP\u0300{}ASDFGHJKLÇ\u0302|ZXCVBNM<>:?", "¬¹²³£¢¬{[]}\\§/?°®ŧ←↓→øþ´ªºæßðđŋħ ĸł\u0301~ «»©„“”µ•· °"],
  ["azerty", "AZERTY", "fr", "²&é\"'(-è_çà)=azertyuiop\u0302$*qsdfghjklmù<wxcvbn,;:!", "~1234567890°+AZERTYUIOP\u0308£µQSDFGHJKLM%>WXCVBN?./§", "¬¹~#{[|`\\^@]}æ«€¶ŧ←↓→øþ\u0308¤\u0300@ßðđŋħ ĸłµ\u0302|ł»¢„“”\u0301•·"],
  ["qwertz", "QWERTZ", "", "\u03021234567890ß\u0301qwertzuiopü+#asdfghjklöä<yxcvbnm,.-", "°!\"§$%&/()=?\u0300QWERTZUIOPÜ*'ASDFGHJKLÖÄ>YXCVBNM;:_", "′¹²³¼½¬{[]}\\\u0327@ſ€¶ŧ←↓→øþ\u0308~’æſðđŋħ ĸł \u0302|»«¢„“”µ·…–"],
  ["dvorak", "Dvorak", "", "`1234567890[]',.pyfgcrl/=\\aoeuidhtns-<;qjkxbmwvz", "~!@#$%^&*(){}\"<>PYFGCRL?+|AOEUIDHTNS_>:QJKXBMWVZ", "\u0300     \u0302  \u0300  \u0303\u0301\u0327                      |"],
  ["colemak", "Colemak", "", "`1234567890-=qwfpgjluy;[]\\arstdhneio'-zxcvbkm,./", "~!@#$%^&*()_+QWFPGJLUY:{}|ARSTDHNEIO\"_ZXCVBKM<>?", "\u0303¡ºª¢€ħðþ‘’–×äåãø đłúüö«»~á\u0300ß\u0301\u0308 ñéíóõ–æ\u0302çœ   \u0327 ¿"],
  ["jcuken", "ЙЦУКЕН", "ru", "ё1234567890-=йцукенгшщзхъ\\фывапролджэ/ячсмитьбю.", "Ё!\"№;%:?*()_+ЙЦУКЕНГШЩЗХЪ/ФЫВАПРОЛДЖЭ|ЯЧСМИТЬБЮ,", "        ₽                            |"],
  ["inscript", "InScript", "hi", "ॊ१२३४५६७८९०-ृौैाीूबहगदजड़ॉोे्िुपरकतचट<ॆंमनवलस,.य", "ऒऍॅ#$%^&*()ःऋऔऐआईऊभङघधझढञऑओएअइउफऱखथछठ>ऎँणऩऴळशष।य़", "`1234567890-ॄ   ॣ   ग़ ज़ड़ \\   ॢ   क़ ॒ |॓ ॔    ॰॥/"],
];
