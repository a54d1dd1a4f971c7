import type { WordFile } from "./types.ts";

export const WORDS: WordFile = {
  levels: [
    // One letter for each sound, and a silent e.
    `papa ami lune vélo moto bébé lama mur sac bol fil os île robe rue vie midi café tomate banane salade pirate
    olive mari navire farine tulipe pile rire lire joli jupe purée fée fumée animal mardi samedi piano judo lavabo
    domino caméra malade cabane canapé cube dame école pétale numéro minute image légume utile sale vide rame
    pyjama kiwi`,
    // The groups ch, ou, on, an, in and oi, and a silent last letter.
    `chat rat lit riz nid dos tapis vache cheval niche ruche bouche mouche poule loup roue four jour ours souris
    route soupe rouge douche mouton bouton ballon melon salon savon maison pont rond lion avion bonbon cochon
    maman gant ruban dimanche pantalon lapin sapin matin jardin moulin dauphin roi noir soir poire étoile voiture
    miroir bonjour oui chou boule moi toi trois bois petit chocolat robot radis fourmi journal`,
    // The groups au, eau, eu, ai, ei and en, the accents è and ê, and closed syllables.
    `eau bateau gâteau cadeau chapeau château oiseau rideau bureau jaune chaud feu jeu bleu deux neuf peur cœur
    sœur beurre cheveu lait balai laine chaise fraise reine neige baleine père mère frère tête fête rêve forêt
    dent vent enfant tente mer vert sel bec nez pied porte carte tarte corde barbe tortue canard renard cheminée
    parc sport poste pomme balle botte carotte colle terre lettre belle pelle tasse poisson rose vase
    cerise chemise valise main pain bain train copain demain manger jouer danser chanter dormir courir sauter`,
    // Two consonants together, soft c and g, qu, gu, ph and gn.
    `arbre livre table sable tigre zèbre chèvre crabe fleur plume plage pluie blanc brun bras gris grand gros
    prune fruit frite drapeau dragon trésor crayon crêpe clé classe cloche glace flèche sucre fromage prince
    princesse citron ciel cinq cirque pouce racine garçon leçon girafe singe nuage orange bougie genou magie
    cage page coq quatre casque masque musique requin guitare bague vague langue photo phoque éléphant téléphone
    ligne montagne araignée cygne peigne champignon nuit huit cuisine chien bien rien loin coin point jambe
    lampe chambre tambour`,
    // The groups ill, ail, eil and euil, and words that are spelt their own way.
    `fille famille bille vanille chenille papillon coquille gorille soleil réveil abeille oreille bouteille
    travail paille feuille écureuil fauteuil grenouille citrouille œuf œil yeux femme monsieur madame automne
    hiver été printemps sept six dix vingt doigt temps corps hibou heure histoire homme herbe escargot escalier
    cahier papier panier rivière lumière sorcière fenêtre lunettes fourchette assiette chaussure chaussette
    manteau couteau serpent fusée camion fantôme voyage village visage merci content gentil rapide facile`,
    // Long words.
    `crocodile dinosaure kangourou hippopotame rhinocéros coccinelle libellule hérisson perroquet pingouin
    licorne monstre aventure surprise vacances anniversaire bibliothèque ordinateur télévision hélicoptère
    ambulance hôpital astronaute planète parapluie toboggan balançoire trottinette bicyclette tracteur pompier
    docteur maîtresse boulanger magasin confiture biscuit ananas pastèque framboise concombre haricot déjeuner
    goûter mercredi vendredi semaine aujourd'hui toujours beaucoup ensemble attention question réponse
    triangle carré cercle couleur peinture dessin trompette spectacle chevalier désert volcan tempête océan
    campagne nature courage heureux difficile magnifique écouter regarder apprendre dessiner marcher chercher
    écrire compter raconter partager taxi exemple piscine`,
  ],
  phrases: {
    fil: "Un fil de laine",
    mur: "Le mur de la maison",
    sale: "Mon pantalon est sale",
    lit: "Je dors dans mon lit",
    riz: "Je mange du riz",
    nid: "Le nid de l'oiseau",
    roue: "La roue du vélo",
    moi: "C'est à moi",
    toi: "C'est à toi",
    eau: "Je bois de l'eau",
    lait: "Un verre de lait",
    balai: "Je passe le balai",
    reine: "Le roi et la reine",
    père: "Mon père et ma mère",
    mère: "Ma mère et mon père",
    dent: "Je perds une dent",
    vent: "Le vent souffle",
    tente: "Je dors sous la tente",
    mer: "Je nage dans la mer",
    vert: "Le sapin est vert",
    sel: "Du sel et du poivre",
    balle: "Je lance la balle",
    pain: "Je mange du pain",
    pouce: "Le pouce de la main",
    coq: "Le coq chante",
    cygne: "Le cygne est blanc",
    point: "Un point final",
    vingt: "J'ai vingt billes",
    temps: "Il fait beau temps",
    compter: "Je sais compter",
  },
  lookAlikes: `papi mamie amie lame lime mime rime mine mare mule mode note rare rive ride rôle tape tube type date
    dune dure dire pire pure pâte patte lave cave rave vite ville fine file figure lac bac sec vol sol col mal
    bal val dur sur pur bulle salle salée tirelire marine narine tartine cabine copine malin marin patin
    satin lutin ravin raisin voisin cousin coussin chant champ char chute chose tache cache hache roche poche
    biche riche louche couche touche souche foule roule coule boue joue cou fou mou sou pour tour cour
    sourire coupe loupe goutte toute doute bouchon boulon bouillon talon vallon wagon saison raison rayon son ton
    mon bon long fond monde ronde banc rang chanson manche branche planche tante plante mois toit loi foi
    fois voix noix pois poids voir boire foire toile voile poil râteau radeau rameau chameau marteau morceau
    beau peau seau veau haut saut faux taupe peu lieu mieux vieux seul leur fleuve heures laid fait mais
    paix aile aide haie craie chaîne graine veine paire maire verre ver bête crête même crème sève fève cent lent
    dans tant pente vente menthe pin fin grain frein porter sorte forte tordu tortues carton tarif
    parler barque marque gomme somme bosse brosse mousse pousse trousse casse passe masse selle celle celui pierre
    serre litre titre vitre libre lèvre lièvre câble fable étable place plat plan plus prix pris cri gras drap
    trou tronc front frais bruit cuir puits suite trace grâce classeur cloches nager sage rage orage étage linge
    signe vigne digne cigale citerne rampe campe ombre nombre sombre quille grille brille taille maille caille
    pareil sommeil orteil corbeille oreiller ballet renne coque poing conter raconte chapitre chaton
    chatons tomates bananes carottes dessert dessous montagnes aventures princes planètes`,
  homophones: `fil/file sale/salle mur/mûr lit/lie riz/rit nid/ni roue/roux moi/mois toi/toit eau/haut lait/laid
    balai/ballet reine/renne père/paire mer/mère/maire dent/dans vent/vend tente/tante vert/ver/verre
    sel/selle/celle balle/bal pain/pin pouce/pousse coq/coque cygne/signe point/poing vingt/vint temps/tant
    compter/conter ami/amie chant/champ seau/saut foi/fois pois/poids pâte/patte colle/col`,
};
