import type { WordFile } from "./types.ts";

export const WORDS: WordFile = {
  levels: [
    // One letter for each sound, and a silent e.
    `papa ami lune vélo moto bébé lama sac fil os île robe rue vie midi café tomate banane salade pirate olive mari
    navire farine tulipe pile lire joli purée fée fumée animal mardi samedi piano judo lavabo domino caméra malade
    cabane canapé dame école pétale numéro minute image légume utile sale vide rame pyjama papi mamie ville vite
    tartine marmite salut repas finir`,
    // The groups ch, ou, on, an, in and oi, and a silent last letter.
    `chat rat lit riz nid tapis cheval bouche mouche poule roue four jour souris route soupe rouge douche mouton
    bouton ballon melon salon savon maison pont rond lion avion bonbon maman gant dimanche pantalon lapin sapin
    matin jardin moulin roi noir soir poire étoile voiture miroir bonjour oui chou boule moi toi trois bois petit
    chocolat robot radis fourmi journal tour chanson monde savoir bonsoir sourire chaton carton mouchoir`,
    // The groups au, eau, eu, ai, ei and en, the accents è and ê, and closed syllables.
    `eau bateau gâteau cadeau chapeau château oiseau rideau bureau chaud bleu deux sœur lait balai laine chaise
    fraise reine neige baleine père mère frère tête fête rêve forêt dent vent enfant tente mer vert sel bec nez pied
    porte carte tarte barbe tortue canard renard cheminée parc poste balle carotte terre lettre belle pelle tasse
    poisson rose vase cerise chemise valise main pain train copain demain manger jouer danser chanter dormir sauter
    semelle chameau pierre crème poulet bonnet jouet parler tomber laver`,
    // Two consonants together, soft c and g, qu, gu, ph and gn.
    `arbre livre table sable tigre zèbre chèvre crabe fleur plume plage pluie blanc bras gris grand gros fruit frite
    drapeau dragon trésor crayon crêpe clé classe glace sucre fromage princesse citron ciel cinq cirque pouce racine
    garçon leçon girafe singe nuage orange bougie genou magie cage page quatre casque masque musique requin guitare
    bague vague langue photo téléphone ligne montagne araignée cygne peigne champignon nuit huit cuisine chien bien
    rien loin point lampe chambre tambour branche plante orage ombre nager cigale tableau trousse`,
    // The groups ill, ail, eil and euil, and words that are spelt their own way.
    `fille famille bille vanille papillon coquille soleil réveil abeille oreille bouteille travail paille feuille
    fauteuil grenouille citrouille œil femme monsieur madame hiver été sept six vingt doigt temps heure histoire
    homme herbe escargot escalier cahier papier rivière lumière sorcière fenêtre lunettes chaussure chaussette
    manteau couteau serpent fusée camion fantôme voyage village visage merci content gentil rapide facile`,
    // Long words.
    `crocodile kangourou hippopotame coccinelle hérisson monstre aventure surprise vacances anniversaire bibliothèque
    ordinateur télévision hélicoptère ambulance hôpital astronaute planète balançoire trottinette tracteur pompier
    docteur boulanger magasin confiture biscuit ananas pastèque concombre haricot déjeuner goûter mercredi vendredi
    semaine aujourd'hui toujours beaucoup ensemble attention question réponse carré cercle couleur peinture dessin
    trompette spectacle chevalier désert volcan tempête océan campagne nature courage heureux difficile magnifique
    écouter regarder apprendre dessiner marcher chercher écrire compter raconter partager taxi exemple piscine
    limonade pâtisserie`,
  ],
  phrases: {
    fil: "Un fil de laine",
    lit: "Je dors dans mon lit",
    nid: "Le nid de l'oiseau",
    roue: "La roue du vélo",
    moi: "C'est à moi",
    toi: "C'est à toi",
    eau: "Je bois de l'eau",
    lait: "Un verre de lait",
    balai: "Je passe le balai",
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
    vingt: "J'ai vingt billes",
    compter: "Je sais compter",
  },
  lookAlikes: `amie lame lime mime rime mine mare mule mode rare rive ride rôle tape tube type date dune dure dire
    pire pure pâte patte lave cave rave fine file figure lac bac sec vol sol col mal bal val dur sur pur bulle salle
    salée marine narine cabine copine malin marin patin satin lutin ravin raisin voisin cousin coussin chant champ
    char chute chose tache cache hache roche biche riche louche couche touche souche foule roule coule boue cou fou
    mou sou pour cour coupe loupe goutte toute doute bouchon boulon bouillon talon vallon wagon saison raison rayon
    son ton mon bon long fond ronde banc rang manche planche tante mois toit loi foi fois voix noix pois poids voir
    boire foire toile voile poil râteau radeau rameau morceau beau peau seau veau haut saut faux taupe peu lieu
    mieux vieux seul leur fleuve heures laid fait mais paix aile aide haie craie chaîne graine veine paire maire
    verre ver bête crête même sève fève cent lent dans tant pente vente menthe pin fin grain frein porter sorte
    forte tordu tortues tarif barque marque gomme somme bosse brosse mousse pousse casse passe masse selle celle
    celui serre litre titre vitre libre lèvre lièvre câble fable étable place plat plan plus prix pris cri gras drap
    trou tronc front frais bruit cuir puits suite trace grâce classeur cloches sage rage étage linge signe vigne
    digne citerne rampe campe nombre sombre quille grille brille taille maille caille pareil sommeil orteil
    corbeille oreiller ballet renne coque poing conter raconte chapitre chatons tomates bananes carottes dessert
    dessous montagnes aventures princes planètes mur bol rire jupe cube kiwi note tirelire tapir dos vache niche
    ruche loup ours cochon ruban dauphin poche joue lundi jaune feu jeu neuf peur cœur beurre cheveu corde sport
    pomme botte colle bain courir marteau jeudi perle brun prune cloche flèche prince coq phoque éléphant coin jambe
    grenier chenille gorille écureuil œuf yeux automne printemps dix corps hibou panier fourchette assiette
    dinosaure rhinocéros libellule perroquet pingouin licorne parapluie toboggan bicyclette maîtresse framboise
    triangle`,
  homophones: `fil/file sale/salle mur/mûr lit/lie riz/rit nid/ni roue/roux moi/mois toi/toit eau/haut lait/laid
    balai/ballet reine/renne père/paire mer/mère/maire dent/dans vent/vend tente/tante vert/ver/verre
    sel/selle/celle balle/bal pain/pin pouce/pousse coq/coque cygne/signe point/poing vingt/vint temps/tant
    compter/conter ami/amie chant/champ seau/saut foi/fois pois/poids pâte/patte colle/col`,
};
