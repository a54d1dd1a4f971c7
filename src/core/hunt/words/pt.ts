import type { WordFile } from "./types.ts";

/** In Brazilian spelling. */
export const WORDS: WordFile = {
  levels: [
    // Open syllables with b, c, d, f, l, m, n, p, t and v.
    `bola pato dado uva ovo vaca boca bota lua mala mapa faca fada dedo cama lata bolo vovó vovô pipa lobo vela cubo
    copo tatu moto nave mola cola bala fita foto café dia tia tio fila lama pano bico tomate banana cavalo macaco
    panela pipoca boneca cabelo batata cabana tapete menino menina caneta cidade`,
    // Open syllables with g, j, r, s, x and z, and two vowels together.
    `gato sapo suco sopa sino sofá sala fogo lago jogo gelo peru pera girafa sapato janela jacaré coruja cebola amigo
    amiga barata pirata parede camelo cabide sacola salada tijolo caju lixo xícara pai boi oi meu céu caixa peixe
    leite noite feira areia meia saia ouro baleia cadeira dois oito sete nove gota goiaba comida bonito sábado`,
    // Nasal vowels, closed syllables, and an s between vowels.
    `mão pão cão papai leão avião balão limão melão botão fogão sabão feijão irmão irmã maçã sol mel sal cor luz paz
    dez três anel papel azul nariz casa mesa rosa asa vaso camisa raposa tesoura porta porco barco urso verde circo
    árvore escola escada festa mosca lápis ônibus dente ponte vento onda anjo lindo mundo cinco pente campo tampa
    bombom pomba tambor nuvem jardim pudim bom sim laranja sorvete formiga martelo bolsa alto comer pular nadar
    cantar dormir ler amor`,
    // Two letters for one sound, and ç.
    `chave chuva chá chapéu chinelo mochila cachorro olho folha milho ilha filho filha abelha coelho ovelha palhaço
    espelho joelho vermelho ninho unha linha aranha galinha minhoca banho sonho cozinha caminho caminhão dinheiro
    montanha terra barriga garrafa correr sorriso osso massa vassoura passeio pessoa queijo quente quatro quarto
    parque esquilo mosquito pequeno água foguete fogueira laço taça moça onça cabeça coração açúcar dança`,
    // Two consonants together.
    `trem flor prato preto primo praia prima presente princesa braço bruxa branco brincar cobra zebra sombra livro
    fruta frio frango cofre grama grande grilo igreja pedra dragão vidro quadro estrela letra trabalho estrada cravo
    creme criança cruz planta placa planeta blusa bloco flauta flecha floresta globo claro bicicleta abraço abrir
    escrever triste forte feliz rápido devagar primeiro sempre família viagem história castelo tesouro bandeira
    fazenda relógio amarelo cenoura morango tubarão fantasma`,
    // Long words.
    `borboleta elefante chocolate telefone computador televisão geladeira travesseiro aniversário professora
    biblioteca ambulância hospital astronauta submarino primavera verão inverno melancia abóbora biscoito macarrão
    manteiga brigadeiro natureza animais hipopótamo crocodilo morcego canguru papagaio caranguejo joaninha unicórnio
    monstro aventura surpresa férias domingo caderno borracha desenho triângulo quadrado círculo número palavra
    pergunta resposta música violão futebol brinquedo lâmpada camiseta bombeiro médico polícia mercado padaria
    deserto vulcão tempestade oceano cachoeira obrigado contente corajoso divertido engraçado ajudar aprender
    desenhar caminhar escutar descansar exemplo piscina nascer crescer escova semana amanhã`,
  ],
  phrases: {
    alto: "O prédio é alto",
    paz: "Paz e amor",
  },
  lookAlikes: `bela belo bula bule bata bate bote bode boba bobo beco cabo caco calo cala cana cano capa cata coco
    cuca cume cone dama data dela dele dona dono doca fala fato fica fofo fofa fome fubá lado lava leva lida lima
    lona lote lupa luta mato medo meta mico mina mimo moda mole mudo mula nabo nada nado neta neto nome nota nova
    novo pata pele pelo pena pino pote pula pulo povo taco tela teto time toca toco toda todo tubo tudo vale vaga
    vila vida viva vivo veja gata galo gola goma gado ralo ramo raio rico rima rolo rodo ruga seco selo sola soma
    sono suja sujo jato jipe juba lobos loja luxo roxo fera cera cara caro faro muro duro puro hora mora pura vara
    vai sai cai foi seu teu mau boa voa sua tua pia fio feio meio veio seis reis mais pais baixa faixa feixe jeito
    touro louro couro não são vão tão dão mamão salão melado sul mal til par dar lar bar ver ter ser dor voz noz vez
    fez giz caso casca cesta testa pasta pista lista costa gosto rosto posto perto certo corda corpo torta horta
    forno curso marco arco conta ponta ponto fonte monte mente gente lento venda tenda lenda manga banda canto manto
    santo fundo junto tempo limpo samba chuveiro chama cheio chefe ficha fecha rocha molho rolha bolha pilha palha
    malha telha velha velho vinha minha tinha lenha senha ganho barro jarro morro ferro serra gorro passo nosso
    nossa posso aço maço traço praça graça troco trono trigo trave treze prata preta prego prova brasa brisa bravo
    breve frase frita fraco grito grade grupo gruta livre lebre pobre cobre metro litro plano pluma flores clima
    clube panelas caneca peteca sapeca cavalos cabelos caminha gatinho patinho ratinho cadeado madeira ladeira
    bandeja borbulha elegante telhado primeira aventuras estrelas bebê foca luva pé neve rato roda rua rio rede
    arara abacaxi rei couve mãe mamãe rã mar carta estojo tinta chão lanche orelha toalha rainha carro torre burro
    pássaro leque guitarra pinguim poço calça cabra tigre trator tartaruga golfinho dinossauro helicóptero outono
    sanduíche rinoceronte táxi`,
  homophones: "alto/auto paz/pás mau/mal cesta/sexta noz/nós voz/vós passo/paço sela/cela",
};
