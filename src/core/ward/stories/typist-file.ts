// Model-written. No record holds this text, so it can be revised.

export const FILE_TITLE = "The Night Typist";

export const FILE_COVER =
  "A folder with no number, found behind the drawer. The last night typist kept a carbon of each case, and wrote on the back.";

/** By the id of the shipped case that it is written on. Cases are solved in any order, so each stands alone. */
export const CARBONS: Record<string, string> = {
  "the-head-count":
    "They have given me fourteen files to copy, and one lamp. The ward is cold, so I have borrowed Sister Marrow's cap from the property box. Matron counts the night staff at two. She says there is only me, and then she counts again.",
  "wet-footprints":
    "There was a coin in the ferryman's envelope. I only moved it to get at the page. My hair has not dried since, and it is getting long. Someone is standing at the end of the corridor. When I stop to change the sheet, I can hear her dripping too.",
  "the-other-side-of-the-wall":
    "I took the woman in the corridor for a patient, but nobody so narrow is on the books. She taps on the wall while I work, and thanks to Miss Thorne I know the alphabet. Nineteen, twenty, fifteen, sixteen. I have had to take in my dress again.",
  "long-exposure":
    "I have been through Mr. Voss's plates with a glass. It is not a man; he was misled by the height. It is not reaching for him, either, but past him, toward this office. The staff photograph was taken on Tuesday. Everyone has come out a little soft, and I am perfectly sharp.",
  "mothers-voice":
    'Tonight she spoke. She has my voice exactly, only hoarse, as if she had been calling for years. "Don\'t stay at the desk," she said. But I have typed the Hallam file, and I know the rule about voices. I stayed where I was.',
  "the-thirteenth-stair":
    "By day the corridor is ten paces long. Last night I set out with Mr. Ashby's string and the lamp turned down, and gave up at four hundred. She must have been walking for a very long time. The porter has asked me to stop smiling at him. I was not.",
  "visiting-hours":
    "I gave notice, and took the train to my aunt's. I woke at the desk with my shoes worn through and a fresh sheet in the machine. Mrs. Crane says I am not to take it hard. They never follow you out of spite, she says. They only think it is where they live.",
  "the-doll-hospital":
    "A parcel from Miss Oake, who had heard that my hands ached. I mended the little fingers, and put in an extra joint while I was about it. Ninety words a minute, and I feel nothing at all. I can reach the top drawer now without getting up.",
  "dead-air":
    'I sat up with Mr. Dunmore and took down his sleep. "She finishes the fourteenth," he said. "She takes a walk. They advertise the post." Then he described the next typist, down to the way they sit. You will want to move your shoulders now. He said you would.',
  "the-good-side":
    "I told Miss Strand that the woman in the corridor copies me: the cap, the hair, the hands. She asked if I was sure which way round it was. So I meant to lay my head on one side, and looked up, and it had been done already. She has had everything first.",
  "what-the-bees-were-told":
    "I asked Mr. Reed how one gets rid of such a thing. Tell the bees her name, he hummed. It is sewn inside her collar, and she is often near enough to read. I went down and knocked and said it. Only on the stairs did I wonder why I had turned round.",
  "room-for-one-more":
    "The brass gate was in the corridor at three, and I asked to be taken to the street. Mr. Finch was sorry. The weight must balance, he said: nobody goes up from a post until somebody has come down to it. I asked how long the last typist had waited for me. He faced the front.",
  "the-sampler":
    "There is a thread at my wrist. It runs into the machine, where I had thought there was a ribbon. So that is what I have been typing with. I have used up my aunt, and the street I was born in, and the word that one puts at the bottom of a letter.",
  "lights-out":
    'Pike says she came with the building. I looked up the deeds: it was built around a corridor, and the corridor around a desk. I asked him if she has ever got there. "Every time, Miss," he said, and gave me the matches. "Only it\'s never the same one sets off again."',
};

/** The last sheet, which is read once every case is solved. */
export const FILE_ENDING = [
  "That is all fourteen. I looked up, and the corridor was empty. I have never been so happy. I left the lamp on the desk and walked down to see the place where she used to stand. It took longer than I expected. I had to stoop for the pipes.",
  "There is nothing here but a wall. I was looking at it when somebody lit the lamp behind me, and I found that I could not move. A chair scraped. A sheet was wound in. Then slowly, with a good many mistakes, somebody began on the files.",
  "I have tried tapping. I have called until I am hoarse. I have written your own words on the wall, to show that I can see you. I get a pace whenever it is dark, and I hold out my hands so you will know I mean no harm. I only want to stop you before the fourteenth. I have been so close, some nights.",
  "But you were so quick, and so careful, and you kept the light up beautifully.",
  "There. I can move. I think I shall go home, if someone will tell me where it is.",
  "You will want to stretch your legs, after all that typing. Go and see where I used to stand. It is only ten paces.",
];
