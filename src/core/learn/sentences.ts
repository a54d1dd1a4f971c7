import type { LanguageCode } from "../languages/registry.ts";

// Model-written text to type, and so not a message.
// prettier-ignore
export const SENTENCES: Record<LanguageCode, string> = {
  en: "I am on my way.|Call me when you get home.|Where are you now?|See you at the station.|Thank you for the gift!|Can you bring some bread?|The bus is late again.|We will meet after work.|How was your day?|Good luck with the test!|Dinner is ready, come home.|It may rain, so take a coat.|What time does the shop open?|Sorry, my phone was off.|I left the keys on the table.|That is very good news!",
  es: "Voy en camino.|Llama cuando llegues a casa.|¿Dónde estás ahora?|Nos vemos en la estación.|¡Gracias por el regalo!|¿Puedes traer pan?|El tren llega tarde otra vez.|Te veo después del trabajo.|¿Cómo fue tu día?|¡Mucha suerte en el examen!|La cena está lista, ven a casa.|Va a llover, lleva un abrigo.|Hoy no puedo salir.|Lo siento, estaba en clase.|Las llaves siguen sobre la mesa.|Es una muy buena noticia.",
  pt: "Estou a caminho.|Ligue quando chegar em casa.|Onde você está agora?|Vejo você na estação.|Obrigado pelo presente!|Pode trazer pão?|O trem atrasou de novo.|Vamos sair depois do trabalho.|Como foi o seu dia?|Boa sorte na prova!|O jantar está pronto, venha logo.|Vai chover, leve um casaco.|Que horas a loja abre?|Desculpe, eu estava na aula.|Deixei as chaves na mesa.|Que boa notícia!",
  fr: "Je suis en route.|Appelle quand tu arrives.|Où es-tu ce soir ?|On se voit à la gare.|Merci pour le cadeau.|Tu peux prendre du pain ?|Le bus est encore en retard.|On se parle après le travail.|Bonne chance pour demain.|Le repas est prêt, viens vite.|Il va pleuvoir, prends un manteau.|Le magasin ouvre à midi.|Pardon, je suis en cours.|Les clés sont sur la table.|Quelle bonne nouvelle.|Je rentre dans une heure.",
  id: "Aku sedang di jalan.|Telepon aku kalau sudah sampai.|Kamu di mana sekarang?|Sampai jumpa di stasiun.|Terima kasih atas hadiahnya!|Bisa bawa roti?|Kereta terlambat lagi.|Kita bertemu setelah kerja.|Apa kabar hari ini?|Semoga ujian kamu lancar!|Makan malam sudah siap, ayo pulang.|Mau hujan, jadi bawa payung.|Jam berapa toko buka?|Maaf, tadi aku di kelas.|Kunci ada di atas meja.|Itu kabar yang baik!",
  ru: "Я уже в пути.|Позвони, когда будешь дома.|Где ты сейчас?|Увидимся на вокзале.|Спасибо за подарок!|Можешь купить хлеб?|Автобус опять опаздывает.|Встретимся после работы.|Как прошёл твой день?|Удачи на экзамене!|Ужин готов, иди домой.|Будет дождь, возьми зонт.|Когда откроется магазин?|Извини, я на уроке.|Ключи лежат на столе.|Это очень хорошая новость!",
  hi: "मैं रास्ते में हूँ।|घर आकर बात करना।|तुम अभी कहाँ हो।|कल स्टेशन पर मिलते हैं।|आपका बहुत धन्यवाद।|थोड़ा दूध ले आना।|बस आज फिर देर से आई।|काम के बाद मिलते हैं।|आज का दिन अच्छा था।|खाना तैयार है, घर आ जाओ।|बारिश होगी, छाता ले लो।|दुकान सुबह खुलती है।|माफ करना, मैं बाहर था।|चाबी मेज पर है।|यह बहुत अच्छी खबर है।|मैं एक घंटे में आता हूँ।",
};

/** Names in each script, for words that a phone does not know. Also not a message. */
export const NAMES =
  "amara kofi nadia omar priya wanjiru tariq yuki zola ines bodo lagos accra quito pune " +
  "алсу тимур зарина олег дина ринат уфа омск тверь сочи " +
  "अमन रीना कबीर नेहा मोहन गीता पटना सूरत कोटा";
